import { candidatesOf, countOf, digitsOf } from '../../puzzle/candidates.ts';
import type { Grid, Puzzle } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { shuffled, type Random } from '../../random.ts';

/** Keeps the tests quick: a search that takes more guesses is given up. */
const MOST_GUESSES = 600;

/** Plain backtracking that knows only peers. Gives so many solutions at most, or null if it gave up. */
function solutionsOf(layout: Layout, start: Grid, wanted: number, random: Random): Grid[] | null {
  const grid = start.slice();
  const found: Grid[] = [];
  let guesses = 0;
  function search(): void {
    const candidates = candidatesOf(layout, grid);
    const blanks = layout.cells.filter((cell) => !grid[cell]);
    if (blanks.length === 0) return void found.push(grid.slice());
    const cell = blanks.reduce((a, b) => (countOf(candidates[b]) < countOf(candidates[a]) ? b : a));
    for (const digit of shuffled(digitsOf(candidates[cell]), random)) {
      if (found.length === wanted || ++guesses > MOST_GUESSES) break;
      grid[cell] = digit;
      search();
    }
    grid[cell] = 0;
  }
  search();
  return guesses > MOST_GUESSES ? null : found;
}

/** A puzzle with one solution, and with as few clues as come easily but no fewer than asked. */
export function referencePuzzle(layout: Layout, fewestClues: number, random: Random): Puzzle {
  let solution: Grid | undefined;
  while (!solution)
    solution = solutionsOf(layout, new Uint8Array(layout.cells.length), 1, random)?.[0];
  let givens = solution;
  let clues = givens.length;
  for (const cell of shuffled(layout.cells, random)) {
    if (clues === fewestClues) break;
    if (solutionsOf(layout, givens.with(cell, 0), 2, random)?.length !== 1) continue;
    givens = givens.with(cell, 0);
    clues--;
  }
  return { givens, solution };
}
