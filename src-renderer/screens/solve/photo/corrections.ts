import type { Photo } from '../../../../src-shared/ipc/paper.ts';
import {
  hasAnswers,
  type BoardState,
  type CellState,
} from '../../../../src-shared/puzzle/board-state.ts';
import { unpackBoard, type BoardText } from '../../../../src-shared/puzzle/board-text.ts';
import { bitOf } from '../../../../src-shared/puzzle/candidates.ts';
import type { Cell, Digit } from '../../../../src-shared/puzzle/cells.ts';
import type { ScannedGrid } from '../../../../src-shared/scan/scan.ts';
import { digitOf, holdsCommand, letterOf } from '../../../board/keys.ts';
import { withBoard, type Draft } from '../draft.ts';
import { isForControl } from '../typing.ts';

export function boardTextOf({ puzzle, attempt, notes }: ScannedGrid): BoardText {
  const masks = Array.from(puzzle, () => 0);
  for (const { cell, digits } of notes) masks[cell] = digits;
  return { givens: puzzle, digits: attempt, notes: masks };
}

/** Says what a cell really holds, which settles any doubt about it. With no change, it confirms. */
export function withCorrection(draft: Draft, cell: Cell, change: Partial<CellState>): Draft {
  const state = { ...draft.board[cell], revealedOver: null, ...change };
  const board = draft.board.with(cell, { ...state, given: state.given && state.digit > 0 });
  return withBoard(draft, board, { doubts: draft.doubts.filter((doubt) => doubt.cell !== cell) });
}

/** A digit that was missed is most likely a clue, unless somebody has written on the page. */
export const asDigit = (board: BoardState, cell: Cell, digit: Digit): Partial<CellState> => ({
  digit,
  given: board[cell].digit ? board[cell].given : !hasAnswers(board),
});

export const asNote = ({ digit, corner }: CellState): Partial<CellState> => ({
  digit: 0,
  corner: digit ? corner | bitOf(digit) : corner,
});

/** The same photo, read again: what the user has corrected or confirmed since `earlier` stays. */
export function withNewReading(
  draft: Draft,
  earlier: ScannedGrid,
  later: ScannedGrid,
  photo: Photo,
): Draft {
  const read = unpackBoard(boardTextOf(earlier));
  const isDoubted = ({ doubts }: Pick<Draft, 'doubts'>, cell: Cell): boolean =>
    doubts.some((doubt) => doubt.cell === cell);
  const isSettled = (cell: Cell): boolean =>
    draft.board[cell].digit !== read[cell].digit ||
    draft.board[cell].given !== read[cell].given ||
    (isDoubted(earlier, cell) && !isDoubted(draft, cell));
  const board = unpackBoard(boardTextOf(later)).map((state, cell) =>
    isSettled(cell) ? draft.board[cell] : state,
  );
  return withBoard(draft, board, {
    photo,
    doubts: later.doubts.filter(({ cell }) => !isSettled(cell)),
  });
}

/** What a key says about a cell of the photo, or undefined for a key that says nothing. */
export function correctionFor(
  board: BoardState,
  cell: Cell,
  event: KeyboardEvent,
): Partial<CellState> | undefined {
  if (holdsCommand(event) || event.altKey) return undefined;
  const digit =
    digitOf(event) ?? (['Backspace', 'Delete', '.'].includes(event.key) ? 0 : undefined);
  if (digit !== undefined) return asDigit(board, cell, digit);
  if (event.key === 'Enter') return isForControl(event) ? undefined : {};
  const letter = letterOf(event);
  if (letter === 'n') return asNote(board[cell]);
  return letter === 'p' || letter === 'h' ? { given: letter === 'p' } : undefined;
}
