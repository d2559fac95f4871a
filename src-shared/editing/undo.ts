import { withChanges, type BoardState, type Change } from '../puzzle/board-state.ts';
import type { Layout } from '../puzzle/layout.ts';

/** What an action did to the board. An undo or redo carries its own changes like any other. */
export interface Edit {
  /** Only `undo` and `redo` mean anything here. */
  readonly kind: string;
  readonly changes: readonly Change[];
}

/** A board with its undo history. Play and Solve each add fields of their own to an `Entry`. */
export interface EditedBoard<Entry extends Edit = Edit> {
  readonly layout: Layout;
  readonly board: BoardState;
  /** The edits that Undo would reverse, the next one last. */
  readonly done: readonly Entry[];
  /** The undos that Redo would reverse. */
  readonly undone: readonly Entry[];
}

export const unedited = (layout: Layout, board: BoardState): EditedBoard<never> => ({
  layout,
  board,
  done: [],
  undone: [],
});

export const editToReverse = <Entry extends Edit>(
  { done, undone }: EditedBoard<Entry>,
  by: 'undo' | 'redo',
): Entry | undefined => (by === 'undo' ? done : undone).at(-1);

export function withEdits<Entry extends Edit>(
  start: EditedBoard<Entry>,
  edits: readonly Entry[],
): EditedBoard<Entry> {
  const [done, undone] = [[...start.done], [...start.undone]];
  let { board } = start;
  for (const edit of edits) {
    board = withChanges(board, edit.changes);
    if (edit.kind === 'undo') {
      done.pop();
      undone.push(edit);
    } else {
      if (edit.kind === 'redo') undone.pop();
      else undone.length = 0;
      done.push(edit);
    }
  }
  return { layout: start.layout, board, done, undone };
}
