import type { Cell, Digit } from '../../src-shared/puzzle/cells.ts';
import type { House, Layout } from '../../src-shared/puzzle/layout.ts';
import type { LinkEnd } from '../../src-shared/puzzle/marks.ts';

// Drawings over the board are 900 units square, so a cell's units are also its percentages.
const CELL = 100;
const NOTE_SPACING = 29;
const CLEAR_OF_NOTE = 16;
const BOW = 0.13;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a note stands within its cell. */
export const notePlace = (digit: Digit): Point => ({
  x: CELL / 2 + (((digit - 1) % 3) - 1) * NOTE_SPACING,
  y: CELL / 2 + (Math.floor((digit - 1) / 3) - 1) * NOTE_SPACING,
});

export const cellCorner = (layout: Layout, cell: Cell): Point => ({
  x: layout.columnOf(cell) * CELL,
  y: layout.rowOf(cell) * CELL,
});

export function candidatePlace(layout: Layout, cell: Cell, digit: Digit): Point {
  const [corner, place] = [cellCorner(layout, cell), notePlace(digit)];
  return { x: corner.x + place.x, y: corner.y + place.y };
}

export function houseBox(
  layout: Layout,
  house: House,
  inset: number,
): Point & { width: number; height: number } {
  const [first, last] = [
    cellCorner(layout, layout.houses[house][0]),
    cellCorner(layout, layout.houses[house][8]),
  ];
  return {
    x: first.x + inset,
    y: first.y + inset,
    width: last.x - first.x + CELL - 2 * inset,
    height: last.y - first.y + CELL - 2 * inset,
  };
}

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * An SVG path between the nearest candidates of two ends, bowed so that it misses the notes in line
 * with them. Undefined where they are too close for an arrow.
 */
export function linkPath(layout: Layout, from: LinkEnd, to: LinkEnd): string | undefined {
  const places = (end: LinkEnd): Point[] =>
    end.cells.map((cell) => candidatePlace(layout, cell, end.digit));
  const [start, end] = places(from)
    .flatMap((a) => places(to).map((b) => [a, b] as const))
    .reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
  const length = distance(start, end);
  if (length < 2.6 * CLEAR_OF_NOTE) return undefined;
  const bow = Math.min(BOW, 36 / length);
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  const [a, b] = [towards(start, bend, CLEAR_OF_NOTE), towards(end, bend, CLEAR_OF_NOTE + 2)];
  return `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`;
}
