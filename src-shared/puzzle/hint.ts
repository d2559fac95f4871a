import type { Candidates, Mask } from './candidates.ts';
import type { Candidate } from './cells.ts';
import type { Grid } from './grid.ts';
import type { Step } from './step.ts';

/** A game of a puzzle that is proved unique. */
export interface HintRequest {
  /** The givens and the player's digits. */
  readonly grid: Grid;
  /** Serves only to find the player's slips, and to reveal a cell where logic runs out. */
  readonly solution: Grid;
  /** The player's notes, a mask a cell; 0 where they keep none. */
  readonly notes?: ArrayLike<Mask>;
  /** The candidates that the player took out of the notes, rightly or not: a mask a cell. */
  readonly struck?: ArrayLike<Mask>;
  /** The eliminations of the hints that were applied earlier in this game. */
  readonly applied?: readonly Candidate[];
}

export type Hint =
  /** The player has put this digit here, and it is wrong. */
  | ({ readonly kind: 'wrong-digit' } & Candidate)
  /** The cell's true digit is struck out, or missing from its notes. */
  | ({ readonly kind: 'missing-note' } & Candidate)
  | {
      readonly kind: 'step';
      readonly step: Step;
      /** What the step reasons from: the true candidates, less strikes and earlier hints. */
      readonly candidates: Candidates;
      /** The steps after this one on the way to the next digit, which the last of them places. */
      readonly following: readonly Step[];
    }
  /** Logic has run out; this is the true digit of a cell with the fewest candidates. */
  | ({ readonly kind: 'reveal' } & Candidate)
  | { readonly kind: 'solved' };

export type Deduction = Extract<Hint, { kind: 'step' }>;
