// The digit network knows nothing of cages or diagonals: it would take a sum for a note, and a
// diagonal for a crossing-out. So it is shown a copy of the grid with those painted over.
import type { Point } from '../geometry.ts';
import { colourGap, type Colour } from '../ink.ts';
import { flatMesh, sizeOf, type Mesh } from '../mesh.ts';
import { colourAt, type Picture, type Pyramid } from '../picture.ts';
import { straightened } from '../previews.ts';
import { PREVIEW_MARGIN } from '../scan.ts';
import { clamped, median, quantile, range } from '../statistics.ts';
import type { Caging } from './cages.ts';
import type { KillerPrint } from './killer-print.ts';
import { frameOf, PROFILE_STEPS, profiler, sidesOf } from './sides.ts';

/** A straightened grid, to paint on. Places on it are in cells from the grid's corner. */
export interface Canvas {
  readonly picture: Picture;
  readonly mesh: Mesh;
  pixelOf(place: number): number;
}

type PaperColour = (across: number, down: number, part: number) => number;

/** In cells. */
const CLEARANCE = 0.03;
/** Beyond the outlines' usual reach: what is left of one lies within this, and a note never does. */
const FRINGE = 0.05;
/** Of the paper's brightness. */
const FAINTEST_MARK = 0.07;
const DIAGONAL_REACH = 0.075;
/** In steps of a profile. */
const DEEPEST_OUTLINE = 12;

export function canvasOf(photo: Picture, mesh: Mesh): Canvas {
  const picture = straightened(photo, mesh);
  const size = sizeOf(mesh);
  const pixelOf = (place: number): number =>
    ((place + PREVIEW_MARGIN) * picture.width) / (size + 2 * PREVIEW_MARGIN);
  const at = (across: number, down: number): Point => ({ x: pixelOf(across), y: pixelOf(down) });
  const corners = [at(0, 0), at(size, 0), at(size, size), at(0, size)] as const;
  return { picture, mesh: flatMesh(corners, size), pixelOf };
}

/** A cell's paper at any place in it. Each quarter has its own, as a shadow may fall across it. */
function paperOf({ picture, pixelOf }: Canvas, column: number, row: number): PaperColour {
  const coloursIn = (quarter: number): Colour[] =>
    range(25).map((at) => {
      const across = 0.19 + 0.34 * (quarter % 2) + 0.07 * (at % 5);
      const down = 0.19 + 0.34 * (quarter >> 1) + 0.07 * Math.floor(at / 5);
      return colourAt(picture, pixelOf(column + across), pixelOf(row + down));
    });
  const medianOf = (colours: readonly Colour[]): Colour =>
    range(3).map((part) => median(colours.map((colour) => colour[part])));
  const quarters = range(4).map(coloursIn);
  const whole = medianOf(quarters.flat());
  // A bold digit and a sum can fill half of a quarter.
  const [a, b, c, d] = quarters.map((colours) =>
    medianOf(colours.sort((x, y) => colourGap(x, whole) - colourGap(y, whole)).slice(0, 15)),
  );
  return (across, down, part) => {
    const u = 0.5 + clamped(2.5 * across - 1.25, 0.6);
    const v = 0.5 + clamped(2.5 * down - 1.25, 0.6);
    return (a[part] * (1 - u) + b[part] * u) * (1 - v) + (c[part] * (1 - u) + d[part] * u) * v;
  };
}

/** How far into a cell the cages' outlines reach, in cells. */
export function outlineReach(pyramid: Pyramid, mesh: Mesh, print: KillerPrint): number {
  const profileOf = profiler(pyramid, mesh);
  const places = range(8).map((at) => 0.04 * at);
  const profiles = sidesOf(print.size).flatMap((side, at) => {
    if (!print.outlines || print.outlines[at][0] < 0) return [];
    // In the first cell, where no sum is near.
    return [profileOf(frameOf(mesh, side), DEEPEST_OUTLINE, places).slice(0, DEEPEST_OUTLINE - 1)];
  });
  if (profiles.length === 0) return 2 * CLEARANCE;
  const depths = range(DEEPEST_OUTLINE - 1).map((at) =>
    median(profiles.map((levels) => Math.max(...levels) - levels[at])),
  );
  const outermost = depths.findIndex((depth) => depth > 0.25 * Math.max(...depths));
  return (DEEPEST_OUTLINE - outermost) / PROFILE_STEPS + CLEARANCE;
}

export function eraseCages(
  canvas: Canvas,
  print: KillerPrint,
  caging: Caging,
  reach: number,
): void {
  const { picture, pixelOf } = canvas;
  const { size, corners } = print;
  const pixels = Math.round(pixelOf(1) - pixelOf(0));
  const sumCells = caging.cages.map(({ cell }) => cell);
  const sumBottom = median(sumCells.map((cell) => corners[cell].bottom));
  for (const cell of range(size * size)) {
    const [column, row] = [cell % size, Math.floor(cell / size)];
    const paper = paperOf(canvas, column, row);
    const first = Math.round(pixelOf(row)) * picture.width + Math.round(pixelOf(column));
    const [right, bottom] = sumCells.includes(cell)
      ? [corners[cell].right, sumBottom].map((end) => Math.min(0.65, end) + CLEARANCE)
      : [-1, -1];
    /** Whether a pixel lies within so much of the outline or the sum. */
    const isNearPrint = (x: number, y: number, by: number): boolean =>
      Math.min(x, y, pixels - 1 - x, pixels - 1 - y) < (reach + by) * pixels ||
      (x < (right + by) * pixels && y < (bottom + by) * pixels);

    let marked = 0;
    for (let y = 0; y < pixels; y += 2) {
      for (let x = 0; x < pixels; x += 2) {
        if (isNearPrint(x, y, FRINGE)) continue;
        const level = paper(x / pixels, y / pixels, 1);
        const gap = Math.abs(picture.data[4 * (first + y * picture.width + x) + 1] - level);
        if (gap > FAINTEST_MARK * Math.max(level, 150)) marked++;
      }
    }
    const isEmpty = marked < 4;
    for (let y = 0; y < pixels; y++) {
      for (let x = 0; x < pixels; x++) {
        if (!isEmpty && !isNearPrint(x, y, 0)) continue;
        const at = 4 * (first + y * picture.width + x);
        for (let part = 0; part < 3; part++) {
          picture.data[at + part] = paper(x / pixels, y / pixels, part);
        }
      }
    }
  }
}

/** Paints over what is no darker than the diagonals, so that the strokes that cross them stay. */
export function eraseDiagonals(canvas: Canvas): void {
  const { picture, mesh, pixelOf } = canvas;
  const size = sizeOf(mesh);
  const pixels = Math.round(pixelOf(1) - pixelOf(0));
  const reach = Math.round(DIAGONAL_REACH * pixels);
  const cuts = range(2 * size).flatMap((at) => {
    const [row, isRising] = [at >> 1, at % 2 === 1];
    const column = isRising ? size - 1 - row : row;
    const paperAt = paperOf(canvas, column, row);
    return range(pixels).map((down) => {
      const across = isRising ? pixels - 1 - down : down;
      const [x, y] = [pixelOf(column) + across - reach, pixelOf(row) + down].map(Math.round);
      const paper = range(3).map((part) => paperAt(across / pixels, down / pixels, part));
      const gaps = range(2 * reach + 1).map((by) => colourGap(colourAt(picture, x + by, y), paper));
      return { first: y * picture.width + x, paper, gaps };
    });
  });
  const depth = quantile(
    cuts.map(({ gaps }) => Math.max(...gaps)),
    0.4,
  );
  for (const { first, paper, gaps } of cuts) {
    // A stroke as pale as the diagonal goes on to both sides of it.
    if (Math.min(gaps[0], gaps[2 * reach]) > 0.5 * depth) continue;
    gaps.forEach((gap, by) => {
      if (gap < 1.35 * depth) picture.data.set(paper, 4 * (first + by));
    });
  }
}
