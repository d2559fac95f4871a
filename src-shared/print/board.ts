import type { BoardState } from '../puzzle/board-state.ts';
import { cageLinesOf, SUM_SIZE, sumPlaceOf } from '../puzzle/cage-geometry.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { symbolOf, type Cell, type Digit } from '../puzzle/cells.ts';
import {
  diagonalsOf,
  gridLinesOf,
  noteOffset,
  noteScale,
  windowCellsOf,
  type Point,
} from '../puzzle/geometry.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Cage } from '../puzzle/rules.ts';
import { HEADING, INK, label, type Label, type Path, type Shape } from './drawing.ts';

interface Square {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** Half the height of Inter's digits, as a share of the font size. */
const HALF_DIGIT = 0.364;

/** Sizes as shares of a cell's side. */
const USUAL = { digit: 0.58, note: 0.23, thin: 0.014, thick: 0.05, rule: INK.rule };
const LARGE = { digit: 0.78, note: 0.27, thin: 0.026, thick: 0.075, rule: INK.black };
/** Digits must keep clear of the sums, and walls of the dashes. */
const CAGED = { digit: 0.56, note: 0.23, thick: 0.045 };
const DASH = 0.06;

export function boardShapes(
  layout: Layout,
  board: BoardState,
  { x, y, side }: Square,
  large = false,
): Shape[] {
  const { cages = [] } = layout.rules;
  const style = { ...(large ? LARGE : USUAL), ...(cages.length > 0 && CAGED) };
  const step = side / layout.size;
  // Even on a small board, the lines must print and the boxes stand out.
  const thin = Math.max(0.4, style.thin * step);
  const thick = Math.max(Math.min(1.7, step / 10), style.thick * step);

  const placed = (point: Point): Point => ({ x: x + point.x * step, y: y + point.y * step });

  const pathOf = (lines: Path['lines'], colour: string, width?: number): Path => ({
    kind: 'path',
    lines: lines.map((line) => line.map(placed)),
    colour,
    width,
  });

  const cornersOf = (cell: Cell): Point[] =>
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ].map(([across, down]) => ({
      x: layout.columnOf(cell) + across,
      y: layout.rowOf(cell) + down,
    }));

  const sumOf = (cage: Cage): Label => {
    const place = placed(sumPlaceOf(layout, cage));
    return label(String(cage.sum), place.x, place.y, SUM_SIZE * step, HEADING);
  };

  const digitIn = (cell: Cell, digit: Digit, share: number, across = 0, down = 0): Label => ({
    kind: 'label',
    text: symbolOf(digit),
    x: x + (layout.columnOf(cell) + 0.5 + across) * step,
    y: y + (layout.rowOf(cell) + 0.5 + down + share * HALF_DIGIT) * step,
    size: share * step,
    anchor: 'middle',
    weight: 400,
    colour: INK.pen,
  });

  const contentOf = (cell: Cell): Label[] => {
    const { digit, given, corner, centre } = board[cell];
    if (given) return [{ ...digitIn(cell, digit, style.digit), weight: 600, colour: INK.black }];
    if (digit) return [digitIn(cell, digit, style.digit)];
    return digitsOf(corner | centre).map((note) => {
      const { x: across, y: down } = noteOffset(layout, note);
      const share = style.note * noteScale(layout);
      return { ...digitIn(cell, note, share, across, down), colour: INK.soft };
    });
  };

  const lines = gridLinesOf(layout);
  const dashes = cages.flatMap((cage) => cageLinesOf(layout, cage));
  const paths = [
    pathOf(windowCellsOf(layout).map(cornersOf), INK.shade),
    pathOf(diagonalsOf(layout), INK.diagonal, 2 * thin),
    pathOf(lines.thin, style.rule, thin),
    { ...pathOf(dashes, INK.black, thin), dash: Math.max(1.2, DASH * step) },
    pathOf(lines.thick, INK.black, thick),
  ];
  return [
    ...paths.filter((path) => path.lines.length > 0),
    ...cages.map(sumOf),
    ...layout.cells.flatMap(contentOf),
  ];
}
