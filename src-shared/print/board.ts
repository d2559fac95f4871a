import { CELLS, columnOf, rowOf } from '../classic/cells.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import { INK, type Label, type Shape, type Stroke } from './drawing.ts';

export interface PrintedBoard {
  readonly givens: ArrayLike<number>;
  /** The player's digits, or the solution. A given outranks an entry. */
  readonly entries?: ArrayLike<number>;
  /** One mask a cell. */
  readonly notes?: ArrayLike<number>;
}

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

export function boardShapes(board: PrintedBoard, { x, y, side }: Square, large = false): Shape[] {
  const style = large ? LARGE : USUAL;
  const step = side / 9;
  // Even on a small board, the lines must print and the boxes stand out.
  const thin = Math.max(0.4, style.thin * step);
  const thick = Math.max(1.7, style.thick * step);

  const linePair = (line: number, width: number, colour: string): Stroke[] => {
    const pen = { kind: 'stroke', width, colour } as const;
    return [
      { ...pen, from: [x + line * step, y], to: [x + line * step, y + side] },
      { ...pen, from: [x, y + line * step], to: [x + side, y + line * step] },
    ];
  };

  const digitIn = (cell: Cell, digit: Digit, share: number, across = 0, down = 0): Label => ({
    kind: 'label',
    text: String(digit),
    x: x + (columnOf(cell) + 0.5 + across) * step,
    y: y + (rowOf(cell) + 0.5 + down + share * HALF_DIGIT) * step,
    size: share * step,
    anchor: 'middle',
    weight: 400,
    colour: INK.pen,
  });

  const contentOf = (cell: Cell): Label[] => {
    const given = board.givens[cell];
    if (given) return [{ ...digitIn(cell, given, style.digit), weight: 600, colour: INK.black }];
    const entry = board.entries?.[cell];
    if (entry) return [digitIn(cell, entry, style.digit)];
    return digitsOf(board.notes?.[cell] ?? 0).map((digit) => {
      const across = (((digit - 1) % 3) - 1) * 0.29;
      const down = (Math.floor((digit - 1) / 3) - 1) * 0.29;
      return { ...digitIn(cell, digit, style.note, across, down), colour: INK.soft };
    });
  };

  return [
    ...[1, 2, 4, 5, 7, 8].flatMap((line) => linePair(line, thin, style.rule)),
    ...[0, 3, 6, 9].flatMap((line) => linePair(line, thick, INK.black)),
    ...CELLS.flatMap(contentOf),
  ];
}
