import type { CellState } from '../../../../src-shared/puzzle/board-state.ts';
import { unpackBoard } from '../../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
import type { ScannedGrid, DoubtReason } from '../../../../src-shared/scan/scan.ts';

/**
 * One cell under review. A blank is `given` if a digit typed there would be a clue. The doubt goes
 * when the user corrects or confirms the cell.
 */
export interface Entry extends CellState {
  readonly doubt?: DoubtReason;
}

export const REASON_WORDS: Record<DoubtReason, string> = {
  digit: 'Hard to read',
  layer: 'Printed or handwritten?',
  corrected: 'Unclear, so settled by the rules',
  clash: 'Repeats another clue',
  notes: 'An answer, or notes?',
  faint: 'An answer, or rubbed out?',
  crossed: 'Crossed out or written over',
};

export function entriesOf({ puzzle, attempt, doubts }: ScannedGrid): Entry[] {
  // A digit that was missed is most likely a clue, unless somebody has written on the page.
  const isUnwritten = puzzle === attempt;
  return unpackBoard({ givens: puzzle, digits: attempt }).map((state, cell) => ({
    ...state,
    given: state.given || isUnwritten,
    doubt: doubts.find((doubt) => doubt.cell === cell)?.reason,
  }));
}

/** The first cell still in doubt after this one, going round to the top. */
export const nextDoubt = (entries: readonly Entry[], after: Cell): Cell | undefined =>
  entries.map((_, step) => (after + 1 + step) % entries.length).find((cell) => entries[cell].doubt);
