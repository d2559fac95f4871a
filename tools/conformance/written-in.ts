// Fills in a photographed puzzle with handwriting that the network has never seen.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { CELLS, columnOf, rowOf } from '../../src-shared/classic/cells.ts';
import type { Cell, Digit } from '../../src-shared/puzzle/cells.ts';
import { findGrids } from '../../src-shared/scan/find-grids.ts';
import { inkOf } from '../../src-shared/scan/ink.ts';
import { cellSizeOf, pointAt, type Mesh } from '../../src-shared/scan/mesh.ts';
import {
  brightness,
  colourAt,
  pyramidOf,
  sample,
  type Picture,
} from '../../src-shared/scan/picture.ts';
import { median, quantile, range } from '../../src-shared/scan/statistics.ts';
import { dataPath } from '../reference-data.ts';
import { isPenInk, type Photo } from '../training/photos.ts';

/** A square of ink cover, 0 to 255, and the share of a cell that it spans. */
export interface Stamp {
  readonly digit: Digit;
  readonly cover: Uint8Array;
  readonly span: number;
  /** How far it lies from the middle of the cell. */
  readonly right?: number;
  readonly down?: number;
}

/** Blue ballpoint, black ballpoint and pencil. */
export const INKS = [
  [0.2, 0.25, 0.65],
  [0.25, 0.25, 0.27],
  [0.5, 0.5, 0.5],
];

const PEN_PIXELS = 48;
const PEN_SPAN = 0.76;

export async function openPhoto({ path }: Photo): Promise<{ picture: Picture; mesh: Mesh }> {
  const picture = await decodeImage(readFileSync(path), { obeyTag: false });
  return { picture, mesh: findGrids(pyramidOf(picture))[0].mesh };
}

export function mnistTestStamps(): Stamp[] {
  const read = (name: string): Buffer =>
    gunzipSync(readFileSync(dataPath(`digits/mnist-test-${name}.idx.gz`)));
  const images = read('images').subarray(16);
  return [...read('labels').subarray(8)].map((digit, at) => ({
    digit,
    cover: images.subarray(at * 784, (at + 1) * 784),
    span: 0.85,
  }));
}

/** The digits in coloured ballpoint, lifted off their page. */
export async function penStamps(photo: Photo): Promise<Stamp[]> {
  const { picture, mesh } = await openPhoto(photo);
  const written = CELLS.filter(
    (cell) => photo.digits[cell] && isPenInk(inkOf(picture, mesh, cell)),
  );
  return written.map((cell) => {
    const share = (step: number): number => 0.5 + PEN_SPAN * ((step + 0.5) / PEN_PIXELS - 0.5);
    const levels = range(PEN_PIXELS ** 2).map((at) => {
      const across = columnOf(cell) + share(at % PEN_PIXELS);
      const { x, y } = pointAt(mesh, across, rowOf(cell) + share(Math.floor(at / PEN_PIXELS)));
      return brightness(...colourAt(picture, x, y));
    });
    const [paper, ink] = [0.95 * median(levels), quantile(levels, 0.02)];
    const cover = Uint8ClampedArray.from(
      levels,
      (level) => (255 * (paper - level)) / (paper - ink),
    );
    return { digit: photo.digits[cell], cover: new Uint8Array(cover), span: PEN_SPAN };
  });
}

/** `ink` is the share of red, green and blue that the pen lets through. */
export function writeIn(
  picture: Picture,
  mesh: Mesh,
  cell: Cell,
  stamp: Stamp,
  ink: readonly number[],
): void {
  const side = Math.sqrt(stamp.cover.length);
  const plane = { width: side, height: side, scale: 1, values: stamp.cover };
  const steps = Math.ceil(3 * cellSizeOf(mesh));
  const covers = new Map<number, number[]>();
  for (let at = 0; at < steps * steps; at++) {
    const [u, v] = [(at % steps) / steps, Math.floor(at / steps) / steps];
    const [across, down] = [u, v].map((share) => 0.5 + (share - 0.5) * stamp.span);
    const { x, y } = pointAt(
      mesh,
      columnOf(cell) + across + (stamp.right ?? 0),
      rowOf(cell) + down + (stamp.down ?? 0),
    );
    const pixel = Math.floor(y) * picture.width + Math.floor(x);
    const [total, count] = covers.get(pixel) ?? [0, 0];
    covers.set(pixel, [total + sample(plane, u * side, v * side) / 255, count + 1]);
  }
  for (const [pixel, [total, count]] of covers) {
    ink.forEach(
      (share, part) => (picture.data[4 * pixel + part] *= 1 - (total / count) * (1 - share)),
    );
  }
}
