import { sumCellOf } from '../../puzzle/cages.ts';
import type { Cage } from '../../puzzle/rules.ts';
import { pairingsOf } from '../../puzzle/symmetry.ts';
import { touch, type Repair } from './repairs.ts';

/** The odds of each single slip, against each other. These are estimates, not measurements. */
const ODDS = {
  nearSum: 1,
  oneKeyOfSum: 0.4,
  anySum: 0.05,
  neighboursSwapped: 0.1,
  othersSwapped: 0.01,
  wrongCage: 0.5,
  cellLeftOut: 3,
  merged: 0.03,
  splitWithSum: 0.05,
  split: 0.003,
};

/** A sum is written in its cage's first cell, so a slip that would move it is soon noticed. */
const SUM_MOVES = 0.5;

/** Setters like cages whose shapes are symmetric. */
const SYMMETRIC = 100;

/** One digit of the number is wrong, missing or extra, or two have changed places. */
function isOneKeyOff(typed: string, meant: string): boolean {
  if (typed.length !== meant.length) return typed.includes(meant) || meant.includes(typed);
  const differing = Array.from(typed).filter((key, at) => key !== meant[at]);
  return differing.length === 1 || typed === Array.from(meant).reverse().join('');
}

/** How likely a typist is to slip just so. */
export function oddsOfSlip(size: number, { slip, typed, meant }: Repair): number {
  switch (slip.kind) {
    case 'wrong-sum':
      if (Math.abs(slip.sum - slip.cage.sum) === 1 && slip.sum % 10 !== 0) return ODDS.nearSum;
      return isOneKeyOff(`${slip.cage.sum}`, `${slip.sum}`) ? ODDS.oneKeyOfSum : ODDS.anySum;
    case 'swapped-sums':
      return touch(size, ...slip.cages) ? ODDS.neighboursSwapped : ODDS.othersSwapped;
    case 'wrong-cage': {
      const sumsStay = typed.every((cage, nth) => sumCellOf(cage) === sumCellOf(meant[nth]));
      return (typed.length === 1 ? ODDS.cellLeftOut : ODDS.wrongCage) * (sumsStay ? 1 : SUM_MOVES);
    }
    case 'merged-cages':
      return ODDS.merged * (sumCellOf(slip.cage) === sumCellOf(meant[0]) ? 1 : SUM_MOVES);
    case 'split-cage':
      return typed.some(({ sum }) => sum === slip.sum) ? ODDS.splitWithSum : ODDS.split;
  }
}

function isSymmetric(size: number, cages: readonly Cage[]): boolean {
  const cageOf = new Map(cages.flatMap((cage) => cage.cells.map((cell) => [cell, cage] as const)));
  return pairingsOf(size).some((partners) =>
    cages.every(({ cells }) => {
      const twins = cells.map((cell) => cageOf.get(partners[cell]));
      return twins.every((twin) => twin === twins[0] && twin?.cells.length === cells.length);
    }),
  );
}

/** How likely a setter is to make these cages. Printed Killers take the solver few guesses or none. */
export const oddsOfPuzzle = (size: number, cages: readonly Cage[], guesses: number): number =>
  (isSymmetric(size, cages) ? SYMMETRIC : 1) / (1 + guesses);
