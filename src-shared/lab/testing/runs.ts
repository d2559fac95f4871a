import fc from 'fast-check';
import { randomTransform, transformed } from '../../classic/transform.ts';
import { gridOf, gridStringOf, repeatedCells, type GridString } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { createRandom } from '../../random.ts';
import { ALGORITHM_IDS, DEFAULT_BUDGET, type AlgorithmId } from '../ids.ts';
import { advance, startSearch } from '../run.ts';
import { SAMPLES } from '../samples.ts';
import type { Setup } from '../search.ts';

export const COMPLETE = ALGORITHM_IDS.filter((id) => id !== 'annealing');

export const setupOf = (
  puzzle: GridString,
  algorithm: AlgorithmId,
  rest?: Partial<Setup>,
): Setup => ({
  puzzle,
  algorithm,
  order: 'reading',
  seed: 1,
  budget: DEFAULT_BUDGET,
  ...rest,
});

export function runFor(steps: number, setup: Setup) {
  const search = startSearch(setup);
  advance(search, steps);
  return search;
}

export const finished = (...setup: Parameters<typeof setupOf>) =>
  runFor(Infinity, setupOf(...setup)).progress;

/** Puzzles with a few cells changed and no repeat: they have one solution, several or none. */
export const anyPuzzle = fc
  .record({
    base: fc.constantFrom(SAMPLES.firstSteps, SAMPLES.sureThings, SAMPLES.shaken),
    seed: fc.nat(),
    changes: fc.array(fc.tuple(fc.nat(80), fc.nat(9)), { maxLength: 12 }),
  })
  .map(({ base, seed, changes }) => {
    let grid = transformed(gridOf(base.puzzle), randomTransform(createRandom(seed)));
    for (const [cell, digit] of changes) {
      const changed = grid.with(cell, digit);
      grid = repeatedCells(CLASSIC, changed).length === 0 ? changed : grid.with(cell, 0);
    }
    return gridStringOf(grid);
  });
