// Slips made on purpose. Places and digits are drawn evenly, to owe nothing to the finder's guesses.
import type { Cell } from '../../puzzle/cells.ts';
import type { Fix } from '../../puzzle/fix.ts';
import { gridStringOf, type Grid } from '../../puzzle/grid.ts';
import { pick, type Random } from '../../random.ts';
import { cellAt, CELLS, DIGITS, rowOf } from '../cells.ts';

type Plant = (givens: Grid, random: Random) => Grid;

const cluesOf = (givens: Grid): Cell[] => CELLS.filter((cell) => givens[cell]);
const blanksOf = (givens: Grid): Cell[] => CELLS.filter((cell) => !givens[cell]);

const exchanged = (givens: Grid, [first, second]: readonly Cell[]): Grid =>
  givens.with(first, givens[second]).with(second, givens[first]);

/** The cells from `start` to `end` are left out, and blanks make up for them before `resumed`. */
const skipped = (givens: Grid, start: Cell, end: Cell, resumed = 81): Grid =>
  givens
    .slice()
    .copyWithin(start, end, resumed)
    .fill(0, resumed - (end - start), resumed);

const doubled = (givens: Grid, start: Cell, end: Cell): Grid =>
  givens.slice().copyWithin(end, start);

export const PLANTS = {
  'wrong digit': (givens, random) => {
    const cell = pick(cluesOf(givens), random);
    const others = DIGITS.filter((digit) => digit !== givens[cell]);
    return givens.with(cell, pick(others, random));
  },
  swap: (givens, random) => {
    const pairs = cluesOf(givens)
      .map((cell, nth, clues) => [cell, clues[nth + 1] ?? 81])
      .filter(([first, second]) => rowOf(first) === rowOf(second));
    return exchanged(givens, pick(pairs, random));
  },
  'missed clue': (givens, random) => givens.with(pick(cluesOf(givens), random), 0),
  'skipped cell': (givens, random) => {
    const cell = pick(CELLS, random);
    return skipped(givens, cell, cell + 1);
  },
  'skipped cell in a row': (givens, random) => {
    const cell = pick(CELLS, random);
    return skipped(givens, cell, cell + 1, cellAt(rowOf(cell) + 1, 0));
  },
  'doubled cell': (givens, random) => {
    const cell = pick(CELLS, random);
    return doubled(givens, cell, cell + 1);
  },
  'extra clue': (givens, random) =>
    givens.with(pick(blanksOf(givens), random), pick(DIGITS, random)),
  'moved clue': (givens, random) => {
    const pairs = cluesOf(givens)
      .flatMap((cell) => [-1, 1, -9, 9].map((step) => [cell, cell + step]))
      .filter(([, other]) => givens[other] === 0);
    return exchanged(givens, pick(pairs, random));
  },
  'skipped row': (givens, random) => {
    const start = 9 * random.below(9);
    return skipped(givens, start, start + 9);
  },
  'doubled row': (givens, random) => {
    const start = 9 * random.below(8);
    return doubled(givens, start, start + 9);
  },
} satisfies Record<string, Plant>;

export type PlantKind = keyof typeof PLANTS;
export const PLANT_KINDS = Object.keys(PLANTS) as PlantKind[];

/** Whether a fix gives back this very puzzle, once any row that it asks for is typed. */
export function restores({ puzzle, retype }: Fix, givens: Grid): boolean {
  return puzzle === gridStringOf(givens.map((digit, cell) => (retype.includes(cell) ? 0 : digit)));
}
