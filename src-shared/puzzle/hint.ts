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
  /** The eliminations of the hints that were applied earlier in this game. */
  readonly applied?: readonly Candidate[];
}

export type Hint =
  /** The player has put this digit here, and it is wrong. */
  | ({ readonly kind: 'wrong-digit' } & Candidate)
  /** The cell has notes, but not this one, which is its true digit. */
  | ({ readonly kind: 'missing-note' } & Candidate)
  | {
      readonly kind: 'step';
      readonly step: Step;
      /** The true candidates that the step reasons from. */
      readonly candidates: Candidates;
      /** The steps after this one on the way to the next digit, which the last of them places. */
      readonly following: readonly Step[];
    }
  /** Logic has run out; this is the true digit of a cell with the fewest candidates. */
  | ({ readonly kind: 'reveal' } & Candidate)
  | { readonly kind: 'solved' };
