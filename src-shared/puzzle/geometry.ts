import type { Cell, Digit } from './cells.ts';
import type { BoxShape, Layout } from './layout.ts';

// Where things go on a board, for the screen and for paper alike.

/** In cells, from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Segment = readonly [from: Point, to: Point];

export interface GridLines {
  readonly thin: readonly Segment[];
  /** The border, and the walls between boxes or regions. */
  readonly thick: readonly Segment[];
}

/** Each line is as long as it can be, so that it shows no joins. */
export function gridLinesOf({ size, cellAt, regionOf }: Layout): GridLines {
  const thin: Segment[] = [];
  const thick: Segment[] = [];
  for (let line = 0; line <= size; line++) {
    for (const vertical of [true, false]) {
      const pointAt = (along: number): Point =>
        vertical ? { x: line, y: along } : { x: along, y: line };
      const regionAt = (along: number, across: number): number =>
        regionOf(vertical ? cellAt(along, across) : cellAt(across, along));
      const isWall = (along: number): boolean =>
        line === 0 || line === size || regionAt(along, line - 1) !== regionAt(along, line);
      for (let start = 0, end = 1; end <= size; end++) {
        if (end < size && isWall(end) === isWall(start)) continue;
        (isWall(start) ? thick : thin).push([pointAt(start), pointAt(end)]);
        start = end;
      }
    }
  }
  return { thin, thick };
}

/** The long diagonals from corner to corner, where the rules make them houses. */
export const diagonalsOf = ({ rules, size }: Layout): Segment[] =>
  rules.diagonals
    ? [
        [
          { x: 0, y: 0 },
          { x: size, y: size },
        ],
        [
          { x: size, y: 0 },
          { x: 0, y: size },
        ],
      ]
    : [];

/** The cells of Windoku's windows. */
export const windowCellsOf = ({ houses, kindOf }: Layout): Cell[] =>
  houses.filter((_, house) => kindOf(house) === 'window').flat();

const EAST: Point = { x: 1, y: 0 };
const rightOf = ({ x, y }: Point): Point => ({ x: -y, y: x });
const leftOf = ({ x, y }: Point): Point => ({ x: y, y: -x });
const moved = (from: Point, way: Point, length = 1): Point => ({
  x: from.x + way.x * length,
  y: from.y + way.y * length,
});

/**
 * The corners of a line that runs just inside the edge of some cells: a loop for each piece and for
 * each hole. Cells that touch only at a corner, as on a diagonal, are separate pieces.
 */
export function outlinesOf(layout: Layout, cells: readonly Cell[], inset: number): Point[][] {
  const { size, cellAt, columnOf, rowOf } = layout;
  const isInside = ({ x, y }: Point): boolean =>
    Math.min(x, y) >= 0 && Math.max(x, y) < size && cells.includes(cellAt(y, x));
  const placeOf = (cell: Cell): Point => ({ x: columnOf(cell), y: rowOf(cell) });
  // Every loop runs along the top of some cell.
  const topEdges = new Set(cells.filter((cell) => !isInside(moved(placeOf(cell), leftOf(EAST)))));

  /** Walks from cell to cell with the edge on the left, until it is back where it began. */
  function loopFrom(start: Cell): Point[] {
    const corners: Point[] = [];
    let [at, heading] = [placeOf(start), EAST];
    while (heading.x !== EAST.x || topEdges.delete(cellAt(at.y, at.x))) {
      const [ahead, outwards] = [moved(at, heading), leftOf(heading)];
      const onEdge = moved({ x: at.x + 0.5, y: at.y + 0.5 }, outwards, 0.5 - inset);
      if (!isInside(ahead)) {
        corners.push(moved(onEdge, heading, 0.5 - inset));
        heading = rightOf(heading);
      } else if (isInside(moved(ahead, outwards))) {
        corners.push(moved(onEdge, heading, 0.5 + inset));
        [at, heading] = [moved(ahead, outwards), outwards];
      } else at = ahead;
    }
    return corners;
  }

  return Array.from(topEdges, loopFrom);
}

/** How the digits are set out as notes or keys: like a box, unless that is long and thin. */
export function digitGridOf({ size, boxShape }: Layout): BoxShape {
  if (boxShape.width <= 2 * boxShape.height) return boxShape;
  const width = Math.ceil(Math.sqrt(size));
  return { width, height: Math.ceil(size / width) };
}

/**
 * The part of a cell that its notes fill, and how far below the middle it is. With cages they keep
 * below the sum and off the dashes.
 */
const NOTES = { width: 0.87, height: 0.87, drop: 0, scale: 1 };
const CAGED_NOTES = { width: 0.75, height: 0.63, drop: 0.095, scale: 0.85 };
/** Notes are at their full size with up to this many side by side. */
const ROOMY_NOTES = 3;

export const noteAreaOf = ({ rules }: Layout): typeof NOTES =>
  rules.cages?.length ? CAGED_NOTES : NOTES;

/** Where a note stands, from the middle of its cell. */
export function noteOffset(layout: Layout, digit: Digit): Point {
  const { width, height } = digitGridOf(layout);
  const area = noteAreaOf(layout);
  const share = (index: number, count: number): number => (index - (count - 1) / 2) / count;
  return {
    x: share((digit - 1) % width, width) * area.width,
    y: share(Math.floor((digit - 1) / width), height) * area.height + area.drop,
  };
}

/** How much notes must shrink to fit: 1 for not at all. */
export const noteScale = (layout: Layout): number =>
  Math.min(1, ROOMY_NOTES / digitGridOf(layout).width) * noteAreaOf(layout).scale;
