import { bitOf, countOf, digitsOf, lowestDigit, type Candidates } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { KnownSum } from '../../puzzle/sum-evidence.ts';
import { isSingle } from '../bits.ts';
import type { SolvingState } from '../solving-state.ts';
import { fittingOptions } from '../sums/fit.ts';
import { cageSums, inniesOrOuties, splitCages } from '../sums/known-sums.ts';
import { cellOf, digitOf, factId, type FactId } from './facts.ts';

// How a net follows a supposition through sums.

/** The cages, and then what the rule of 45 gives. */
export const netSumsOf = (state: SolvingState): KnownSum[] =>
  [cageSums, splitCages, inniesOrOuties].flatMap((source) => source(state));

/** Keeps track of the sums that have lost candidates, and tells what follows in them. */
export class NetSums {
  private readonly state: SolvingState;
  private readonly sums: readonly KnownSum[];
  private readonly sumsAt: number[][];
  private readonly changed: Uint8Array;
  private readonly cages: number;

  constructor(state: SolvingState) {
    this.state = state;
    this.sums = state.cached(netSumsOf);
    this.cages = cageSums(state).length;
    this.changed = new Uint8Array(this.sums.length);
    this.sumsAt = state.layout.cells.map(() => []);
    this.sums.forEach(({ cells }, index) => cells.forEach((cell) => this.sumsAt[cell].push(index)));
  }

  touch(cell: Cell): void {
    for (const index of this.sumsAt[cell]) this.changed[index] = 1;
  }

  forget(): void {
    this.changed.fill(0);
  }

  /**
   * Cages are easier to follow, so another sum is used only where they give nothing, one at a time.
   * Gives the number of sums that were worked through.
   */
  infer(candidates: Candidates, learn: (fact: FactId, sum: number) => void): number {
    let [found, tried] = [false, 0];
    for (let index = 0; index < (found ? this.cages : this.sums.length); index++) {
      if (!this.changed[index]) continue;
      this.changed[index] = 0;
      tried++;
      for (const fact of this.factsFrom(this.sums[index], candidates)) {
        learn(fact, index);
        found = true;
      }
    }
    return tried;
  }

  private factsFrom(sum: KnownSum, candidates: Candidates): FactId[] {
    const options = sum.cells.map((cell) => candidates[cell]);
    const kept = fittingOptions(this.state.layout, sum, options);
    const ruledOut = (at: number): FactId[] =>
      digitsOf(options[at] & ~kept[at]).map((digit) => factId(sum.cells[at], digit, false));
    // A sum that cannot be made is shown by emptying one cell.
    if (!kept[0]) return ruledOut(options.indexOf(options.reduce(fewerDigits)));
    const facts: FactId[] = [];
    for (let at = 0; at < options.length; at++) {
      if (kept[at] === options[at]) continue;
      if (isSingle(kept[at])) facts.push(factId(sum.cells[at], lowestDigit(kept[at]), true));
      else facts.push(...ruledOut(at));
    }
    return facts;
  }
}

const fewerDigits = (a: number, b: number): number => (countOf(b) < countOf(a) ? b : a);

/** Few of the known facts, with which the sum cannot be made unless this fact is true too. */
export function sumCauses(
  state: SolvingState,
  sum: KnownSum,
  fact: FactId,
  known: readonly FactId[],
): FactId[] {
  const own = cellOf(fact);
  const isUsable = (other: FactId): boolean =>
    cellOf(other) === own ? Boolean(fact & 1 && !(other & 1)) : sum.cells.includes(cellOf(other));
  const usable = known.filter(isUsable);
  const placed = usable.filter((other) => other & 1).map(cellOf);
  let causes = usable.filter((other) => other & 1 || !placed.includes(cellOf(other)));

  const suffice = (facts: readonly FactId[]): boolean => {
    const options = sum.cells.map((cell) => state.candidates[cell]);
    for (const one of [...facts, fact ^ 1]) {
      const bit = bitOf(digitOf(one));
      options[sum.cells.indexOf(cellOf(one))] &= one & 1 ? bit : ~bit;
    }
    return !fittingOptions(state.layout, sum, options)[0];
  };
  // The latest go first, as they have the longest chains behind them.
  for (const cause of causes.toReversed()) {
    const rest = causes.filter((other) => other !== cause);
    if (suffice(rest)) causes = rest;
  }
  return causes;
}
