import { CELLS } from '../../../../src-shared/classic/cells.ts';
import type { Cell, Digit } from '../../../../src-shared/puzzle/cells.ts';
import { gridOf, gridStringOf, type GridString } from '../../../../src-shared/puzzle/grid.ts';
import type { ScannedGrid, DoubtReason } from '../../../../src-shared/scan/scan.ts';

/** One cell under review. Its doubt goes when the user corrects or confirms it. */
export interface Entry {
  readonly digit: Digit;
  readonly printed: boolean;
  readonly doubt?: DoubtReason;
}

export interface Layers {
  readonly clues: GridString;
  /** The handwritten digits alone. */
  readonly answers: GridString;
}

export const REASON_WORDS: Record<DoubtReason, string> = {
  digit: 'Hard to read',
  layer: 'Printed or handwritten?',
  corrected: 'Unclear, so settled by the rules',
  clash: 'Repeats another clue',
};

export function entriesOf({ puzzle, attempt, doubts }: ScannedGrid): Entry[] {
  const [clues, digits] = [gridOf(puzzle), gridOf(attempt)];
  // A digit that was missed is most likely a clue, unless somebody has written on the page.
  const isUnwritten = puzzle === attempt;
  return CELLS.map((cell) => ({
    digit: digits[cell],
    printed: clues[cell] !== 0 || isUnwritten,
    doubt: doubts.find((doubt) => doubt.cell === cell)?.reason,
  }));
}

export const layersOf = (entries: readonly Entry[]): Layers => ({
  clues: gridStringOf(entries.map(({ digit, printed }) => (printed ? digit : 0))),
  answers: gridStringOf(entries.map(({ digit, printed }) => (printed ? 0 : digit))),
});

/** The first cell still in doubt after this one, going round to the top. */
export const nextDoubt = (entries: readonly Entry[], after: Cell): Cell | undefined =>
  CELLS.map((step) => (after + 1 + step) % 81).find((cell) => entries[cell].doubt);
