import { generate } from '../generator/generate.ts';
import { verdictOf } from '../solver/verdict.ts';
import { gridOf, type Grid, type GridString, type Puzzle } from '../../puzzle/grid.ts';

export function solutionOf(givens: Grid): Grid {
  const verdict = verdictOf(givens);
  if (verdict.status !== 'unique') throw new Error(`The puzzle is ${verdict.status}.`);
  return verdict.solution;
}

export const puzzleOf = (line: GridString): Puzzle => ({
  givens: gridOf(line),
  solution: solutionOf(gridOf(line)),
});

/** Ungraded minimal puzzles: about a quarter of them are evil. */
export const minimalPuzzles = (count: number, name: string): Puzzle[] =>
  Array.from({ length: count }, (_, index) => generate({ level: 'any', seed: `${name} ${index}` }));
