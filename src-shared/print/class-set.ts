import { randomTransform, transformed } from '../classic/transform.ts';
import { gridStringOf, type GridString } from '../puzzle/grid.ts';
import { createRandom, type Seed } from '../random.ts';
import type { PrintedPuzzle } from './booklet.ts';

/** A nearly empty grid has few transforms, so the search for a fresh one must end. */
const TRIES = 20;

/** One puzzle in a different transform for each pupil: the same steps solve it, but none can copy. */
export function classSet(puzzle: PrintedPuzzle, pupils: number, seed: Seed): PrintedPuzzle[] {
  const random = createRandom(seed);
  const dealt = new Set<GridString>();
  return Array.from({ length: pupils }, () => {
    let transform = randomTransform(random);
    for (let tries = 1; tries < TRIES; tries++) {
      if (!dealt.has(gridStringOf(transformed(puzzle.givens, transform)))) break;
      transform = randomTransform(random);
    }
    const givens = transformed(puzzle.givens, transform);
    dealt.add(gridStringOf(givens));
    const solution = puzzle.solution && transformed(puzzle.solution, transform);
    return { givens, solution, level: puzzle.level };
  });
}
