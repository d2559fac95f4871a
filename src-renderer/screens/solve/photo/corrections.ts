import type { Photo } from '../../../../src-shared/ipc/paper.ts';
import {
  hasAnswers,
  type BoardState,
  type CellState,
} from '../../../../src-shared/puzzle/board-state.ts';
import { unpackBoard, type BoardText } from '../../../../src-shared/puzzle/board-text.ts';
import { bitOf } from '../../../../src-shared/puzzle/candidates.ts';
import type { Cell, Digit } from '../../../../src-shared/puzzle/cells.ts';
import { rulesKey } from '../../../../src-shared/puzzle/rules.ts';
import type { ScannedGrid } from '../../../../src-shared/scan/scan.ts';
import { digitOf, holdsCommand, letterOf } from '../../../board/keys.ts';
import { draftLayoutOf } from '../draft-rules.ts';
import { withBoard, withPuzzle, type Draft, type Opening } from '../draft.ts';
import { isForControl } from '../typing.ts';
import { printDoubtsOf } from './print-corrections.ts';

function boardTextOf({ rules, puzzle, attempt, notes }: ScannedGrid): BoardText {
  const masks = Array.from(puzzle, () => 0);
  for (const { cell, digits } of notes) masks[cell] = digits;
  return { rules, givens: puzzle, digits: attempt, notes: masks };
}

export const openingOf = (grid: ScannedGrid, photo: Photo): Opening => ({
  board: boardTextOf(grid),
  doubts: grid.doubts,
  printDoubts: printDoubtsOf(grid),
  photo,
  entered: true,
});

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
  if (later.rules.size !== draft.rules.size) {
    return withPuzzle(draft, { ...openingOf(later, photo), paper: draft.paper });
  }
  const keepsRules = rulesKey(draft.rules) !== rulesKey(earlier.rules);
  const { rules } = later;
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
    ...(!keepsRules && { rules, layout: draftLayoutOf(rules), printDoubts: printDoubtsOf(later) }),
    photo,
    doubts: later.doubts.filter(({ cell }) => !isSettled(cell)),
  });
}

/** What a key says about a cell of the photo, or undefined for a key that says nothing. */
export function correctionFor(
  { board, rules }: Draft,
  cell: Cell,
  event: KeyboardEvent,
): Partial<CellState> | undefined {
  if (holdsCommand(event) || event.altKey) return undefined;
  const digit =
    digitOf(event, rules.size) ??
    (['Backspace', 'Delete', '.'].includes(event.key) ? 0 : undefined);
  if (digit !== undefined) return digit > rules.size ? undefined : asDigit(board, cell, digit);
  if (event.key === 'Enter') return isForControl(event) ? undefined : {};
  const letter = letterOf(event);
  if (letter === 'n') return asNote(board[cell]);
  return letter === 'p' || letter === 'h' ? { given: letter === 'p' } : undefined;
}
