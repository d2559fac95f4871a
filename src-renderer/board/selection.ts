import { cellAt, columnOf, rowOf } from '../../src-shared/classic/cells.ts';
import type { Cell } from '../../src-shared/puzzle/cells.ts';

/** The selected cells, in the order chosen. The last is the cursor. */
export type Selection = readonly Cell[];

export const withCursorAt = (selection: Selection, cell: Cell): Selection => [
  ...selection.filter((other) => other !== cell),
  cell,
];

/** Where a movement key leads, wrapping round the edges; undefined for any other key. */
export function cellAfterKey(cell: Cell, key: string): Cell | undefined {
  const row = rowOf(cell);
  const column = columnOf(cell);
  const moves: Readonly<Record<string, readonly [number, number] | undefined>> = {
    ArrowUp: [row + 8, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + 8],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, 8],
    PageUp: [0, column],
    PageDown: [8, column],
  };
  const move = moves[key];
  return move && cellAt(move[0] % 9, move[1] % 9);
}
