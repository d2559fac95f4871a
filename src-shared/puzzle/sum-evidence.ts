import type { Mask } from './candidates.ts';
import type { Cell, Digit } from './cells.ts';
import type { House } from './layout.ts';
import type { Cage } from './rules.ts';

// The evidence of the steps that reason from sums.

/** Some houses, held against cages that nearly fill them. */
export interface RuleOf45 {
  readonly houses: readonly House[];
  readonly cages: readonly Cage[];
  /** The blanks that are in the houses but not the cages. */
  readonly innies: readonly Cell[];
  /** The blanks that are in the cages but not the houses. */
  readonly outies: readonly Cell[];
  /** The total of the digits that are in the houses but not the cages. */
  readonly filledInnies: number;
  readonly filledOuties: number;
}

/**
 * Blanks with a known total. They are all the blanks of a cage, or come from the rule of 45. With
 * both, they are one part of a cage that the rule splits.
 */
export interface KnownSum {
  readonly cells: readonly Cell[];
  /** How many of the last cells count against the total, which is then a difference. */
  readonly subtracted: number;
  readonly total: number;
  /** Whether all the cells are added and see each other, so that they hold a combination. */
  readonly distinct: boolean;
  readonly cage?: Cage;
  readonly rule?: RuleOf45;
}

/** A sum has one blank. */
interface SumRest {
  readonly kind: 'sum-rest';
  readonly sum: KnownSum;
}

/** A cell, or the blanks of another cage, that some combinations would leave with nothing. */
export interface Clash {
  readonly cells: readonly Cell[];
  readonly cage?: Cage;
  /** The cell's candidates, one a mask, or the cage's combinations. */
  readonly choices: readonly Mask[];
  readonly struck: readonly Mask[];
}

export interface SumOptions {
  readonly sum: KnownSum;
  /** The candidates of each of its cells. */
  readonly options: readonly Mask[];
  /** The combinations that are left. None are listed for a sum that is not distinct. */
  readonly combinations: readonly Mask[];
}

/** Some candidates are in no way of making a sum. */
export interface Combinations extends SumOptions {
  readonly kind: 'combinations';
  /** A house that has no place for a digit outside the sum. */
  readonly locked?: { readonly house: House; readonly digit: Digit };
  readonly clashes?: readonly Clash[];
}

/** Digits that are in every combination of a sum, and can go in the same cells of it. */
export interface MustHold extends SumOptions {
  readonly kind: 'must-hold';
  readonly digits: readonly Digit[];
  readonly places: readonly Cell[];
}

export type SumEvidence = SumRest | Combinations | MustHold;
