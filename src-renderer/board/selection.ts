import type { Cell } from '../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';

/** The selected cells, in the order chosen. The last is the cursor. */
export type Selection = readonly Cell[];

export const withCursorAt = (selection: Selection, cell: Cell): Selection => [
  ...selection.filter((other) => other !== cell),
  cell,
];

/** Where a movement key leads, wrapping round the edges; undefined for any other key. */
export function cellAfterKey(layout: Layout, cell: Cell, key: string): Cell | undefined {
  const row = layout.rowOf(cell);
  const column = layout.columnOf(cell);
  const last = layout.size - 1;
  const moves: Readonly<Record<string, readonly [number, number] | undefined>> = {
    ArrowUp: [row + last, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + last],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, last],
    PageUp: [0, column],
    PageDown: [last, column],
  };
  const move = moves[key];
  return move && layout.cellAt(move[0] % layout.size, move[1] % layout.size);
}
