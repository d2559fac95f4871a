import { Failure } from '../failure.ts';
import type { PrintedPuzzle } from '../print/booklet.ts';
import { layoutFor } from '../puzzle/board-text.ts';
import { gridOf, gridStringOf, type GridString } from '../puzzle/grid.ts';
import { isClassic } from '../puzzle/rules.ts';
import { createRandom, type Seed } from '../random.ts';
import { message } from '../text/message.ts';
import { randomTransform, transformed, type Transform } from './transform.ts';

/** A nearly empty grid has few transforms, so the search for a fresh one must end. */
const TRIES = 20;

/** Shuffling rows, columns and digits keeps only the classic rules true. */
export const allowsClassSet = (puzzle: PrintedPuzzle): boolean =>
  isClassic(layoutFor(puzzle).rules);

const rearranged = (grid: GridString, transform: Transform): GridString =>
  gridStringOf(transformed(gridOf(grid), transform));

/** One puzzle in a different transform for each pupil: the same steps solve it, but none can copy. */
export function classSet(puzzle: PrintedPuzzle, pupils: number, seed: Seed): PrintedPuzzle[] {
  if (!allowsClassSet(puzzle)) throw new Failure('invalid', message('print.noClassSet'));
  const random = createRandom(seed);
  const handedOut = new Set<GridString>();
  return Array.from({ length: pupils }, () => {
    let transform = randomTransform(random);
    for (let tries = 1; tries < TRIES; tries++) {
      if (!handedOut.has(rearranged(puzzle.givens, transform))) break;
      transform = randomTransform(random);
    }
    const givens = rearranged(puzzle.givens, transform);
    handedOut.add(givens);
    const solution = puzzle.solution && rearranged(puzzle.solution, transform);
    return { givens, solution, level: puzzle.level };
  });
}
