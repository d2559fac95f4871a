import type { Traits } from './traits.ts';

/** What each trait adds to the natural logarithm of a puzzle's odds. */
export type Weights = Readonly<Partial<Record<string, number>>>;

export interface Model {
  /** Setters differ: some keep symmetry, some leave no clue to spare, and some pad for ease. */
  readonly setters: readonly Weights[];
  /** For a puzzle that still lacks a row. */
  readonly partial: Weights;
}

function oddsUnder(weights: Weights, traits: Traits): number {
  let logOdds = 0;
  for (const name in traits) logOdds += (weights[name] ?? 0) * traits[name];
  return Math.exp(logOdds);
}

/** How likely this very puzzle is to be printed, beside others that differ in a few cells. */
export const plausibilityOf = (setters: readonly Weights[], traits: Traits): number =>
  setters.reduce((sum, weights) => sum + oddsUnder(weights, traits), 0);
