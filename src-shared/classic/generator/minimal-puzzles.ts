import type { Cell } from '../../puzzle/cells.ts';
import type { Puzzle } from '../../puzzle/grid.ts';
import { pick, type Random } from '../../random.ts';
import { CELLS } from '../cells.ts';
import { emptyGrid } from '../grid.ts';
import { firstSolutions, randomSolution, removeClues } from '../solver/kernel.ts';

/** A random puzzle from which no clue can go, together with its partner. */
export function randomMinimalPuzzle(partners: readonly Cell[], random: Random): Puzzle {
  const solution = randomSolution(emptyGrid(), random);
  return { givens: removeClues(solution, partners, random), solution };
}

/** A minimal puzzle that shares most clues with this one: a few go, and others make up for them. */
export function nearbyMinimalPuzzle(
  puzzle: Puzzle,
  partners: readonly Cell[],
  random: Random,
): Puzzle {
  const givens = puzzle.givens.slice();
  const clues = CELLS.filter((cell) => givens[cell]);
  for (let count = 1 + random.below(2); count > 0; count--) {
    const cell = pick(clues, random);
    givens[cell] = givens[partners[cell]] = 0;
  }
  const solution = randomSolution(givens, random);
  for (let found = firstSolutions(givens); found.length > 1; found = firstSolutions(givens)) {
    const [first, second] = found;
    const disputed = CELLS.filter(
      (cell) => first[cell] !== solution[cell] || second[cell] !== solution[cell],
    );
    const cell = pick(disputed, random);
    for (const added of [cell, partners[cell]]) givens[added] = solution[added];
  }
  return { givens: removeClues(givens, partners, random), solution };
}
