import type { Cell, Digit } from './cells.ts';
import type { GridString } from './grid.ts';
import type { Cage, Rules } from './rules.ts';

/** What the typist did. `typed` is what stands on the board, and `digit` what belongs there. */
export type Slip =
  | { readonly kind: 'wrong'; readonly cell: Cell; readonly typed: Digit; readonly digit: Digit }
  | { readonly kind: 'missed'; readonly cell: Cell; readonly digit: Digit }
  | { readonly kind: 'extra'; readonly cell: Cell; readonly typed: Digit }
  /** The clue stands in `from`, and belongs next door in `to`. */
  | { readonly kind: 'moved'; readonly from: Cell; readonly to: Cell; readonly digit: Digit }
  /** Two clues of a row, with nothing but blanks between them. */
  | { readonly kind: 'swapped'; readonly first: Cell; readonly second: Cell }
  /** A key too few: `cell` (a blank, if `digit` is 0) was left out, and `clues` stand a cell early. */
  | {
      readonly kind: 'skipped-cell';
      readonly cell: Cell;
      readonly digit: Digit;
      readonly clues: number;
    }
  /** A key too many in `cell`, so that `clues` stand a cell late. It pushed `lastDigit`, or 0, off the grid. */
  | {
      readonly kind: 'extra-cell';
      readonly cell: Cell;
      readonly clues: number;
      readonly lastDigit: Digit;
    }
  /**
   * Rows count from 0. After a skipped row the rest stand a row high. An extra row is empty or the
   * one above again, and the rest stand a row low. An empty row moved nothing, nor does its fix.
   */
  | { readonly kind: 'skipped-row' | 'extra-row' | 'empty-row'; readonly row: number };

/** What the typist did to a Killer's cages. Each cage is as it stands on the board, unless it is `meant`. */
export type CageSlip =
  | { readonly kind: 'wrong-sum'; readonly cage: Cage; readonly sum: number }
  | { readonly kind: 'swapped-sums'; readonly cages: readonly [Cage, Cage] }
  /** The cell, which is in another cage or in none, belongs in the cage next to it. */
  | { readonly kind: 'wrong-cage'; readonly cell: Cell; readonly cage: Cage }
  /** Two cages were entered as one. */
  | { readonly kind: 'merged-cages'; readonly cage: Cage; readonly meant: readonly [Cage, Cage] }
  /** One cage was entered as two. */
  | { readonly kind: 'split-cage'; readonly cages: readonly [Cage, Cage]; readonly sum: number };

/** One way to fix clues that are no proper puzzle, for the user to weigh against their paper. */
export type Fix = (
  | Slip
  | (CageSlip & {
      /** With the corrected cages. */
      readonly rules: Rules;
    })
) & {
  /** The corrected clues: a proper puzzle, unless there are cells to `retype`. */
  readonly puzzle: GridString;
  /** The cells to compare with the paper. */
  readonly compare: readonly Cell[];
  /** After a slip of a whole row: the row still to be typed, then any other that is empty. */
  readonly retype: readonly Cell[];
};

export interface Typos {
  /** Likeliest first. No two give the same clues and cages. */
  readonly fixes: readonly Fix[];
  /** The repeated clues that are likeliest to be wrong: where to look if there are several slips. */
  readonly implicated: readonly Cell[];
}
