import type { Cell, Digit } from '../../src-shared/puzzle/cells.ts';
import {
  digitGridOf,
  noteAreaOf,
  noteOffset,
  noteScale,
  outlinesOf,
  type Point,
  type Segment,
} from '../../src-shared/puzzle/geometry.ts';
import type { House, Layout } from '../../src-shared/puzzle/layout.ts';
import type { LinkEnd } from '../../src-shared/puzzle/marks.ts';

/** A cell's side in drawings over the board, so that its units are also its percentages. */
export const CELL = 100;
const HOUSE_CORNER_RADIUS = 7;
const CLEAR_OF_NOTE = 16;
const CLEAR_OF_DIGIT = 34;
/** A row, a column, and a box or region. */
const USUAL_HOUSES = 3;
const CLEAR_OF_SUM = 20;
const BOW = 0.13;

/** An SVG path, in cells. */
export const linesPath = (lines: readonly Segment[]): string =>
  lines.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join('');

/** An SVG path through each run of corners, in cells. */
export const cornersPath = (runs: readonly (readonly Point[])[], closed = false): string =>
  runs
    .map((run) => `M${run.map(({ x, y }) => `${x} ${y}`).join('L')}${closed ? 'z' : ''}`)
    .join('');

/** An SVG path round the cells of the diagonals and windows, in cells. */
export function extraHousesPath(layout: Layout): string {
  const cells = layout.cells.filter((cell) => layout.housesOf[cell].length > USUAL_HOUSES);
  return cornersPath(outlinesOf(layout, cells, 0), true);
}

/** Where a note stands within its cell. */
export function notePlace(layout: Layout, digit: Digit): Point {
  const { x, y } = noteOffset(layout, digit);
  return { x: (0.5 + x) * CELL, y: (0.5 + y) * CELL };
}

/** Where corner notes go when centre notes take the middle third of the cell. */
export function outerNotePlaces(
  layout: Layout,
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const { height, drop } = noteAreaOf(layout);
  return {
    left: notePlace(layout, 1).x,
    right: notePlace(layout, digitGridOf(layout).width).x,
    top: (0.5 + drop - height / 3) * CELL,
    bottom: (0.5 + drop + height / 3) * CELL,
  };
}

export const cellCorner = (layout: Layout, cell: Cell): Point => ({
  x: layout.columnOf(cell) * CELL,
  y: layout.rowOf(cell) * CELL,
});

export function cellMiddle(layout: Layout, cell: Cell): Point {
  const { x, y } = cellCorner(layout, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export function candidatePlace(layout: Layout, cell: Cell, digit: Digit): Point {
  const [corner, place] = [cellCorner(layout, cell), notePlace(layout, digit)];
  return { x: corner.x + place.x, y: corner.y + place.y };
}

const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function roundedLoop(corners: readonly Point[]): string {
  const radius = HOUSE_CORNER_RADIUS;
  const start = towards(corners[corners.length - 1], corners[0], radius);
  const turns = corners.map((corner, index) => {
    const a = towards(corner, corners[(index || corners.length) - 1], radius);
    const b = towards(corner, corners[(index + 1) % corners.length], radius);
    const isClockwise = (corner.x - a.x) * (b.y - a.y) > (corner.y - a.y) * (b.x - a.x);
    return `L${a.x} ${a.y}A${radius} ${radius} 0 0 ${Number(isClockwise)} ${b.x} ${b.y}`;
  });
  return `M${start.x} ${start.y}${turns.join('')}z`;
}

/** An SVG path just inside the edge of some cells. */
export const outlinePath = (layout: Layout, cells: readonly Cell[], inset: number): string =>
  outlinesOf(layout, cells, inset / CELL)
    .map((corners) => roundedLoop(corners.map(({ x, y }) => ({ x: x * CELL, y: y * CELL }))))
    .join('');

/** The same, for a house of any shape. */
export const housePath = (layout: Layout, house: House, inset: number): string =>
  outlinePath(layout, layout.houses[house], inset);

/**
 * Where each group's total goes: across the lower edge of one of its cells, which leaves the notes
 * and the cages' sums clear. It keeps off smaller groups and marked cells, whose total it is not.
 */
export function totalPlaces(
  layout: Layout,
  groups: readonly { readonly cells: readonly Cell[] }[],
  marked: readonly Cell[],
): Point[] {
  const anchors = new Map<object, Cell>();
  for (const group of groups.toSorted((a, b) => a.cells.length - b.cells.length)) {
    const others = groups.filter(({ cells }) => cells.length < group.cells.length);
    const faults = (cell: Cell): number =>
      4 * Number([...anchors.values()].includes(cell)) +
      2 * Number(marked.includes(cell) || others.some(({ cells }) => cells.includes(cell))) +
      Number(group.cells.includes(cell + layout.size));
    anchors.set(group, group.cells.toSorted((a, b) => faults(a) - faults(b) || b - a)[0]);
  }
  return groups.map((group) => {
    const { x, y } = cellMiddle(layout, anchors.get(group) ?? 0);
    return { x: x + CLEAR_OF_SUM, y: y + CELL / 2 };
  });
}

/** An SVG path from just outside one cell's digit to the middle of another cell. */
export function hatchPath(layout: Layout, from: Cell, to: Cell): string {
  const end = cellMiddle(layout, to);
  const start = towards(cellMiddle(layout, from), end, CLEAR_OF_DIGIT);
  return `M${start.x} ${start.y}L${end.x} ${end.y}`;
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
  const clearance = CLEAR_OF_NOTE * noteScale(layout);
  if (length < 2.6 * clearance) return undefined;
  const bow = Math.min(BOW, 36 / length);
  const bend = {
    x: (start.x + end.x) / 2 + (end.y - start.y) * bow,
    y: (start.y + end.y) / 2 - (end.x - start.x) * bow,
  };
  const [a, b] = [towards(start, bend, clearance), towards(end, bend, clearance + 2)];
  return `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`;
}
