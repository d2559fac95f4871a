import fc from 'fast-check';
import { gridOf, lineOf, repeatedCells, type Line } from '../../grid/grid.ts';
import { inGuise, randomGuise } from '../../grid/guise.ts';
import { createRandom } from '../../random.ts';
import { ALGORITHM_IDS, DEFAULT_BUDGET, type AlgorithmId } from '../ids.ts';
import { advance, startSearch } from '../run.ts';
import { SAMPLES } from '../samples.ts';
import type { Setup } from '../search.ts';

export const COMPLETE = ALGORITHM_IDS.filter((id) => id !== 'annealing');

export const setupOf = (puzzle: Line, algorithm: AlgorithmId, rest?: Partial<Setup>): Setup => ({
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
    let grid = inGuise(gridOf(base.puzzle), randomGuise(createRandom(seed)));
    for (const [cell, digit] of changes) {
      const changed = grid.with(cell, digit);
      grid = repeatedCells(changed).length === 0 ? changed : grid.with(cell, 0);
    }
    return lineOf(grid);
  });
