import type { BoardState } from '../puzzle/board-state.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { symbolOf, type Cell, type Digit } from '../puzzle/cells.ts';
import {
  diagonalsOf,
  gridLinesOf,
  noteOffset,
  noteScale,
  windowCellsOf,
  type Segment,
} from '../puzzle/geometry.ts';
import type { Layout } from '../puzzle/layout.ts';
import { INK, type Label, type Shape, type Stroke } from './drawing.ts';

interface Square {
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

/** Half the height of Inter's digits, as a share of the font size. */
const HALF_DIGIT = 0.364;

/** In cells. A stroke with no length has no direction, and a PDF draws nothing for it. */
const SHORT_STROKE = 0.005;

/** Sizes as shares of a cell's side. */
const USUAL = { digit: 0.58, note: 0.23, thin: 0.014, thick: 0.05, rule: INK.rule };
const LARGE = { digit: 0.78, note: 0.27, thin: 0.026, thick: 0.075, rule: INK.black };

export function boardShapes(
  layout: Layout,
  board: BoardState,
  { x, y, side }: Square,
  large = false,
): Shape[] {
  const style = large ? LARGE : USUAL;
  const step = side / layout.size;
  // Even on a small board, the lines must print and the boxes stand out.
  const thin = Math.max(0.4, style.thin * step);
  const thick = Math.max(1.7, style.thick * step);

  const strokeOf = ([from, to]: Segment, width: number, colour: string): Stroke => ({
    kind: 'stroke',
    from: [x + from.x * step, y + from.y * step],
    to: [x + to.x * step, y + to.y * step],
    width,
    colour,
  });

  // A short stroke as wide as a cell fills it, since its ends are square.
  const shadeOf = (cell: Cell): Stroke => {
    const middle = { x: layout.columnOf(cell) + 0.5, y: layout.rowOf(cell) + 0.5 };
    return strokeOf([middle, { ...middle, x: middle.x + SHORT_STROKE }], step, INK.shade);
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
  return [
    ...windowCellsOf(layout).map(shadeOf),
    ...diagonalsOf(layout).map((line) => strokeOf(line, 2 * thin, INK.diagonal)),
    ...lines.thin.map((line) => strokeOf(line, thin, style.rule)),
    ...lines.thick.map((line) => strokeOf(line, thick, INK.black)),
    ...layout.cells.flatMap(contentOf),
  ];
}
