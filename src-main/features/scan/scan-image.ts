import { Failure } from '../../../src-shared/failure.ts';
import { isConvex, mapCorners, type Quad } from '../../../src-shared/scan/geometry.ts';
import { cornersOf } from '../../../src-shared/scan/mesh.ts';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { shrunk, straightened } from '../../../src-shared/scan/previews.ts';
import { readPicture, readWithin, type ReadGrid } from '../../../src-shared/scan/read-picture.ts';
import type { ScannedGrid, Review, ReviewedGrid } from '../../../src-shared/scan/scan.ts';
import type { Network } from '../../../src-shared/scan/observation.ts';
import { message } from '../../../src-shared/text/message.ts';
import { decodeImage } from './decode.ts';

/** The file is decoded first, so that a bad one is refused without waiting for the network. */
async function open(bytes: Uint8Array): Promise<[Picture, Network]> {
  const picture = await decodeImage(bytes);
  const { loadNetwork } = await import('./network.ts');
  return [picture, await loadNetwork()];
}

/** Every Sudoku in an image file, the likeliest to be meant first. Fails if there is none. */
export async function scanImage(bytes: Uint8Array): Promise<ScannedGrid[]> {
  const grids = readPicture(...(await open(bytes)));
  if (grids.length === 0) {
    throw new Failure('not-found', message('photo.noGrid'));
  }
  return grids.map(({ puzzle, attempt, notes, doubts }) => ({ puzzle, attempt, notes, doubts }));
}

const reviewed = (picture: Picture, { mesh, ...reading }: ReadGrid): ReviewedGrid => ({
  ...reading,
  straightened: straightened(picture, mesh),
  corners: mapCorners(cornersOf(mesh), ({ x, y }) => ({
    x: x / picture.width,
    y: y / picture.height,
  })),
});

/** The same readings as `scanImage`, with the pictures to check them against. */
export async function reviewImage(bytes: Uint8Array): Promise<Review> {
  const [picture, network] = await open(bytes);
  const grids = readPicture(picture, network).map((grid) => reviewed(picture, grid));
  return { photo: shrunk(picture), grids };
}

/** Reads between corners that are given as shares of the image's width and height. */
export async function reviewCorners(bytes: Uint8Array, corners: Quad): Promise<ReviewedGrid> {
  if (!isConvex(corners)) {
    throw new Failure('invalid', message('photo.cornersCross'));
  }
  const [picture, network] = await open(bytes);
  const inPixels = mapCorners(corners, ({ x, y }) => ({
    x: x * picture.width,
    y: y * picture.height,
  }));
  return reviewed(picture, readWithin(picture, inPixels, network));
}
