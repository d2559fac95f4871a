// Reads the digits of a cell's notes: each blot of ink is lifted out, enlarged and read alone.
import { maskOf, type Mask } from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import { blotsIn, boundsOf, type Blot } from './blots.ts';
import { cellSizeOf, type Mesh } from './mesh.ts';
import { sample, type Pyramid } from './picture.ts';
import type { Network } from './prediction.ts';
import { median, placeOfMost, quantile, range } from './statistics.ts';
import { CELL_PIXELS, cutTile, TILE_PIXELS, WHOLE_CELL, type Tile } from './tiles.ts';

const ZOOM = 2;
const SIDE = ZOOM * CELL_PIXELS;
/** The cell's own lines lie within so many pixels of its edge. */
const EDGE = 8;
/** In a smaller cell, a note has too few pixels to read. */
const SMALLEST_CELL = 26;
const SHORTEST_NOTE = 0.12 * SIDE;
const TALLEST_NOTE = 0.6 * SIDE;
const ENLARGED_HEIGHT = 24;
const LEGIBLE = 0.9;

/** How much ink each pixel of the cell has, up to about 255, without the cell's lines. */
function inkOfCell(pyramid: Pyramid, mesh: Mesh, cell: Cell): Uint8Array {
  const tile = cutTile(pyramid, mesh, cell, { ...WHOLE_CELL, zoom: ZOOM }, SIDE);
  const paper = median(tile);
  const depths = tile.map((level) => paper - level);
  for (const line of range(SIDE).filter((at) => at < EDGE || at >= SIDE - EDGE)) {
    for (const pixels of [
      range(SIDE).map((at) => line * SIDE + at),
      range(SIDE).map((at) => at * SIDE + line),
    ]) {
      const rule = median(pixels.map((at) => depths[at]));
      for (const at of pixels) depths[at] -= rule > 0 ? 1.3 * rule : rule;
    }
  }
  const darkest = Math.max(8, quantile(depths, 0.993));
  return new Uint8Array(Uint8ClampedArray.from(depths, (depth) => (255 * depth) / darkest));
}

/** A tile with nothing in it but this blot, as large as an answer. */
function enlarged(ink: Uint8Array, blot: Blot): Tile {
  const values = new Uint8Array(ink.length);
  // With the pale fringe of its strokes.
  for (const at of blot)
    for (const step of [0, 1, -1, SIDE, -SIDE]) values[at + step] = ink[at + step];
  const { left, top, width, height } = boundsOf(blot, SIDE);
  const plane = { width: SIDE, height: SIDE, scale: 1, values };
  const step = Math.max(width, height) / ENLARGED_HEIGHT;
  const offset = (pixel: number): number => (pixel + 0.5 - TILE_PIXELS / 2) * step;
  return new Float32Array(TILE_PIXELS ** 2).map((_, at) => {
    const x = left + width / 2 + offset(at % TILE_PIXELS);
    const y = top + height / 2 + offset(Math.floor(at / TILE_PIXELS));
    return 220 - 0.7 * sample(plane, x, y);
  });
}

/** A blot that is too wide for one digit, cut where its ink is thinnest. */
function parted(ink: Uint8Array, blot: Blot): Blot[] {
  const { left, width, height } = boundsOf(blot, SIDE);
  const count = Math.max(2, Math.round(width / (0.68 * height)));
  const columns = new Float32Array(SIDE);
  for (const at of blot) columns[at % SIDE] += ink[at];
  const reach = Math.round((0.3 * width) / count);
  const cuts = range(count - 1).map((cut) => {
    const first = Math.round(left + ((cut + 1) * width) / count) - reach;
    return first + placeOfMost(range(2 * reach + 1).map((at) => -columns[first + at]));
  });
  const partOf = (at: number): number => cuts.filter((cut) => at % SIDE > cut).length;
  return range(count)
    .map((part) => blot.filter((at) => partOf(at) === part))
    .filter((part) => part.length > 0);
}

/** The notes that can be made out. One that is in doubt is left out. */
export function noteDigitsOf(pyramid: Pyramid, mesh: Mesh, cell: Cell, network: Network): Mask {
  if (cellSizeOf(mesh) < SMALLEST_CELL) return 0;
  const ink = inkOfCell(pyramid, mesh, cell);
  const read = (blots: readonly Blot[]): Digit[] =>
    network(blots.map((blot) => enlarged(ink, blot))).map(({ content, digits }) =>
      content.digit * Math.max(...digits) > LEGIBLE ? placeOfMost(digits) + 1 : 0,
    );
  const blots = blotsIn(ink, SIDE, SHORTEST_NOTE);
  const tallest = Math.max(...blots.map((blot) => boundsOf(blot, SIDE).height));
  const digits = blots.flatMap((blot) => {
    const { left, width, height } = boundsOf(blot, SIDE);
    const isOnLine = left + width < EDGE || left > SIDE - EDGE;
    if (isOnLine || height > TALLEST_NOTE || height < 0.5 * tallest) return [];
    const whole = width < 1.1 * height ? read([blot])[0] : 0;
    if (whole || width < 0.85 * height) return [whole];
    const parts = read(parted(ink, blot));
    return parts.includes(0) ? [] : parts;
  });
  return maskOf(digits.filter((digit) => digit !== 0));
}
