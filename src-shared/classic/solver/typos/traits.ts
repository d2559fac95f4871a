// What can be seen in a puzzle of the way in which it was set.
import { levelOf } from '../../../logic/level.ts';
import type { Cell } from '../../../puzzle/cells.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import { CLASSIC } from '../../../puzzle/layout.ts';
import { pairingsOf } from '../../../puzzle/symmetry.ts';
import { CELLS, DIGITS } from '../../cells.ts';
import { FIRST_BOX, HOUSES } from '../../houses.ts';
import { firstSolutions } from '../kernel.ts';
import { FEWEST_CLUES } from '../verdict.ts';
import { isProper } from './repair.ts';

/** Named measures, each of a size near 1. One that is left out is 0. */
export type Traits = Readonly<Record<string, number>>;

const PAIRINGS = pairingsOf(9);

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

function varianceOf(counts: readonly number[]): number {
  const mean = sumOf(counts) / counts.length;
  return sumOf(counts.map((count) => (count - mean) ** 2)) / counts.length;
}

/** For each pairing, the clues whose partner is known to be blank. */
const unpairedCounts = (givens: Grid, clues: readonly Cell[], unknown: readonly Cell[]): number[] =>
  PAIRINGS.map(
    (partners) =>
      clues.filter((cell) => !givens[partners[cell]] && !unknown.includes(partners[cell])).length,
  );

/** There are far fewer proper puzzles with few clues, so each of them is the likelier. */
function patternTraits(clues: number, unpaired: readonly number[]): Traits {
  const fewest = Math.min(...unpaired);
  return {
    base: 1,
    clues: (Math.min(clues, 45) - 28) / 4,
    sparse: 10 * 0.85 ** Math.max(0, clues - FEWEST_CLUES),
    symmetric: Number(fewest === 0),
    halfTurn: Number(unpaired[0] === 0),
    nearlySymmetric: Number(fewest <= 2),
  };
}

function spreadTraits(givens: Grid, clues: readonly Cell[]): Traits {
  const byHouse = HOUSES.map((cells) => cells.filter((cell) => givens[cell]).length);
  const byDigit = DIGITS.map((digit) => clues.filter((cell) => givens[cell] === digit).length);
  return {
    lineSpread: varianceOf(byHouse.slice(0, FIRST_BOX)),
    boxSpread: varianceOf(byHouse.slice(FIRST_BOX)),
    digitSpread: varianceOf(byDigit),
    emptyHouses: byHouse.filter((count) => count === 0).length,
    absentDigits: byDigit.filter((count) => count === 0).length,
  };
}

/** Setters take out clues, singly or in pairs, until few more can go. */
function needTraits(givens: Grid, clues: readonly Cell[], partners?: readonly Cell[]): Traits {
  const spare: Cell[] = [];
  // A clue that settles only a few cells is needed early, so it outlasts more orders of removal.
  let reach = 0;
  for (const cell of clues) {
    const [first, second] = firstSolutions(givens.with(cell, 0));
    if (second) reach += Math.log(CELLS.filter((at) => first[at] !== second[at]).length / 16);
    else spare.push(cell);
  }
  const sparePairs = spare.filter(
    (cell) =>
      partners && partners[cell] >= cell && isProper(givens.with(cell, 0).with(partners[cell], 0)),
  );
  return {
    minimal: Number(spare.length === 0),
    spare: spare.length / 4,
    logSpare: Math.log1p(spare.length),
    minimalInPairs: Number(partners !== undefined && sparePairs.length === 0),
    logSparePairs: Math.log1p(sparePairs.length),
    reach: reach / 4,
  };
}

/** Of a proper puzzle. */
export function traitsOf(givens: Grid): Traits {
  const clues = CELLS.filter((cell) => givens[cell]);
  const unpaired = unpairedCounts(givens, clues, []);
  return {
    ...patternTraits(clues.length, unpaired),
    ...spreadTraits(givens, clues),
    ...needTraits(givens, clues, PAIRINGS[unpaired.indexOf(0)]),
    [levelOf(CLASSIC, givens, 'hard')]: 1,
  };
}

/** Of a puzzle of which some cells are unknown. */
export function partialTraitsOf(givens: Grid, unknown: readonly Cell[]): Traits {
  const clues = CELLS.filter((cell) => givens[cell]);
  return {
    ...patternTraits(clues.length, unpairedCounts(givens, clues, unknown)),
    ...spreadTraits(givens, clues),
  };
}
