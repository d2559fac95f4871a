import { withNoteToggled } from '../editing/notes.ts';
import { editToReverse, withEdits, type EditedBoard } from '../editing/undo.ts';
import { changesBetween, withChanges, type BoardState } from '../puzzle/board-state.ts';
import { lowestDigit } from '../puzzle/candidates.ts';
import { withStrikesOfFile } from '../puzzle/claimed-notes.ts';
import type { Move } from './record.ts';

/** The board after a move that says nothing of strikes, with those that the move must have made. */
function boardAfter(game: EditedBoard<Move>, { kind, changes }: Move): BoardState {
  const { layout, board } = game;
  const moved = withChanges(board, changes);
  if (kind === 'corner' || kind === 'centre') {
    const [{ before, after }] = changes;
    const removed = before[kind] & ~after[kind];
    const cells = changes.map(({ cell }) => cell);
    if (removed) {
      const toggled = withNoteToggled(game, cells, kind, lowestDigit(removed));
      return moved.map((state, cell) => ({ ...state, struck: toggled[cell].struck }));
    }
  }
  const reversing = kind === 'undo' || kind === 'redo' ? editToReverse(game, kind) : undefined;
  const next = moved.map((state, cell) => {
    const earlier = reversing?.changes.find((change) => change.cell === cell)?.before.struck;
    const kept = kind === 'restart' ? 0 : board[cell].struck & ~(state.corner | state.centre);
    return { ...state, struck: earlier ?? kept };
  });
  return kind === 'import' ? withStrikesOfFile(layout, next) : next;
}

/**
 * Moves saved in format 1 do not record strikes, and nor do the notes that a puzzle arrives with.
 * This works them out, as far as the first move that has a record.
 */
export function withUnrecordedStrikes(start: EditedBoard<Move>, log: readonly Move[]): Move[] {
  const moves = [...log];
  let game = start;
  for (const [index, move] of log.entries()) {
    if (move.changes.some(({ before, after }) => before.struck || after.struck)) break;
    if (move.changes.length === 0) continue;
    moves[index] = { ...move, changes: changesBetween(game.board, boardAfter(game, move)) };
    game = withEdits(game, [moves[index]]);
  }
  return moves;
}
