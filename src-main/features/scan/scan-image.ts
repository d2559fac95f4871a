import { Failure } from '../../../src-shared/failure.ts';
import { isConvex, mapCorners, type Quad } from '../../../src-shared/scan/geometry.ts';
import { cornersOf } from '../../../src-shared/scan/mesh.ts';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { shrunk, straightened } from '../../../src-shared/scan/previews.ts';
import type { ReadGrid } from '../../../src-shared/scan/read-grid.ts';
import { readPicture, readWithin } from '../../../src-shared/scan/read-picture.ts';
import type {
  Page,
  PhotoReview,
  ReviewedGrid,
  ScannedGrid,
} from '../../../src-shared/scan/scan.ts';
import type { Networks } from '../../../src-shared/scan/prediction.ts';
import { message } from '../../../src-shared/text/message.ts';
import { decodeImage } from './decode.ts';
import { noGridIn, pagesOf, type PageChoice } from './pages.ts';

/** The file is decoded first, so that a bad one is refused without waiting for the network. */
async function open(bytes: Uint8Array, page?: number): Promise<[Picture, Networks]> {
  const picture = await decodeImage(bytes, { page });
  const { loadNetworks } = await import('./network.ts');
  return [picture, await loadNetworks()];
}

export type GridOnPage = ScannedGrid & { readonly page?: number };

const readingOf = ({
  rules,
  puzzle,
  attempt,
  notes,
  doubts,
  printDoubts,
}: ReadGrid): ScannedGrid => ({ rules, puzzle, attempt, notes, doubts, printDoubts });

/** Every Sudoku in an image or on a PDF's page, the likeliest first. Fails if there is none. */
export async function scanImage(bytes: Uint8Array, choice?: PageChoice): Promise<GridOnPage[]> {
  const pages = await pagesOf(bytes, choice);
  const found: GridOnPage[] = [];
  for (const page of pages) {
    const grids = readPicture(...(await open(bytes, page?.number)));
    for (const grid of grids) {
      found.push({ ...readingOf(grid), ...(page && { page: page.number }) });
    }
    if (found.length > 0 && choice !== 'all') break;
  }
  if (found.length === 0) throw new Failure('not-found', noGridIn(pages));
  return found;
}

const reviewed = (picture: Picture, grid: ReadGrid): ReviewedGrid => ({
  ...readingOf(grid),
  straightened: straightened(picture, grid.mesh),
  corners: mapCorners(cornersOf(grid.mesh), ({ x, y }) => ({
    x: x / picture.width,
    y: y / picture.height,
  })),
});

async function reviewPage(bytes: Uint8Array, page: Page | undefined): Promise<PhotoReview> {
  const [picture, networks] = await open(bytes, page?.number);
  const grids = readPicture(picture, networks).map((grid) => reviewed(picture, grid));
  return { photo: shrunk(picture), grids, page };
}

/** The same readings as `scanImage`, with the pictures to check them against. */
export async function reviewImage(bytes: Uint8Array, choice?: number): Promise<PhotoReview> {
  const [firstPage, ...laterPages] = await pagesOf(bytes, choice);
  const first = await reviewPage(bytes, firstPage);
  if (first.grids.length > 0) return first;
  for (const page of laterPages) {
    const review = await reviewPage(bytes, page);
    if (review.grids.length > 0) return review;
  }
  return first;
}

/** Reads between corners that are given as shares of the image's width and height. */
export async function reviewCorners(
  bytes: Uint8Array,
  corners: Quad,
  page?: number,
): Promise<ReviewedGrid> {
  if (!isConvex(corners)) {
    throw new Failure('invalid', message('photo.cornersCross'));
  }
  const [picture, networks] = await open(bytes, page);
  const inPixels = mapCorners(corners, ({ x, y }) => ({
    x: x * picture.width,
    y: y * picture.height,
  }));
  return reviewed(picture, readWithin(picture, inPixels, networks));
}
