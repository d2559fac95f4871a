import { lineOf, type Line } from '../grid/grid.ts';
import { inGuise, randomGuise } from '../grid/guise.ts';
import { createRandom, type Seed } from '../random.ts';
import type { PrintedPuzzle } from './booklet.ts';

/** A nearly empty grid has few guises, so the search for a fresh one must end. */
const TRIES = 20;

/** One puzzle in a different guise for each pupil: the same steps solve it, but none can copy. */
export function classSet(puzzle: PrintedPuzzle, pupils: number, seed: Seed): PrintedPuzzle[] {
  const random = createRandom(seed);
  const dealt = new Set<Line>();
  return Array.from({ length: pupils }, () => {
    let guise = randomGuise(random);
    for (let tries = 1; tries < TRIES; tries++) {
      if (!dealt.has(lineOf(inGuise(puzzle.givens, guise)))) break;
      guise = randomGuise(random);
    }
    const givens = inGuise(puzzle.givens, guise);
    dealt.add(lineOf(givens));
    const solution = puzzle.solution && inGuise(puzzle.solution, guise);
    return { givens, solution, level: puzzle.level };
  });
}
