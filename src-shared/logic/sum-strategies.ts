import type { Step } from '../puzzle/step.ts';
import type { KnownSum, SumEvidence } from '../puzzle/sum-evidence.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import {
  arrangements,
  clashes,
  combinationDigits,
  lastCell,
  lockedDigit,
  mustHold,
  stepOf,
  type SumReasoning,
} from './finders/sums.ts';
import { plusTenths } from './scale.ts';
import type { SolvingState } from './solving-state.ts';
import {
  cageSums,
  differences,
  inniesOrOuties,
  loneCellsOfAHouse,
  loneCellsOfHouses,
  splitCages,
  type SumSource,
} from './sums/known-sums.ts';

/** A technique is some reasoning about some sums. Its rating is that of its easiest placement. */
type Row = readonly [TechniqueId, number, SumSource, ...SumReasoning[]];

const ROWS: readonly Row[] = [
  ['cage-last-cell', 1.1, cageSums, lastCell],
  ['cage-combinations', 2, cageSums, combinationDigits],
  ['rule-of-45', 2.2, loneCellsOfAHouse, lastCell],
  ['cage-must-hold', 2.4, cageSums, mustHold],
  ['rule-of-45-houses', 2.5, loneCellsOfHouses, lastCell],
  ['cage-arrangements', 2.7, cageSums, arrangements],
  ['cage-splitting', 3.1, splitCages, arrangements, mustHold],
  ['innies-outies', 3.3, inniesOrOuties, arrangements, mustHold],
  ['cage-locked-digit', 3.4, cageSums, lockedDigit],
  ['cage-clash', 4, cageSums, clashes],
  ['innie-outie-difference', 4.2, differences, arrangements],
];

/** A tenth more for each cell after the second, and for each house after the first. */
const ratingFor = (base: number, { cells, rule }: KnownSum): number =>
  plusTenths(base, Math.max(0, cells.length - 2) + (rule?.houses.length ?? 1) - 1);

function stepsFrom(state: SolvingState, row: Row, sums: readonly KnownSum[]): Step<SumEvidence>[] {
  const [technique, rating, , ...reasonings] = row;
  const steps: Step<SumEvidence>[] = [];
  for (const sum of sums) {
    for (const reasoning of reasonings) {
      for (const finding of reasoning(state, sum))
        steps.push(stepOf(technique, ratingFor(rating, sum), finding));
    }
  }
  return steps.sort((a, b) => a.rating - b.rating || listLength(a) - listLength(b));
}

/** Of steps that are rated alike, the one with less to add up or go through is easier. */
const listLength = ({ evidence }: Step<SumEvidence>): number =>
  (evidence.sum.rule?.cages.length ?? 0) +
  (evidence.kind === 'sum-rest' ? 0 : evidence.combinations.length);

export const SUM_STRATEGIES = ROWS.map((row) => ({
  technique: row[0],
  minRating: row[1],
  find: (state: SolvingState) => stepsFrom(state, row, row[2](state)),
}));

/** What a technique makes of one sum, in a position with the digits that the sum was found in. */
export const usesOnSum = (state: SolvingState, technique: TechniqueId, sum: KnownSum): Step[] =>
  ROWS.flatMap((row) => (row[0] === technique ? stepsFrom(state, row, [sum]) : []));

/** The sums that a technique reasons about. */
export const sumsFor = (state: SolvingState, technique: TechniqueId): KnownSum[] =>
  ROWS.flatMap(([id, , source]) => (id === technique ? source(state) : []));
