import { PEERS } from '../classic/houses.ts';
import { randomTransform, transformed } from '../classic/transform.ts';
import { gridOf, type Grid } from '../puzzle/grid.ts';
import type { Random } from '../random.ts';

/**
 * Grids with no repeat and no solution, where no single shows why. A search that guesses elsewhere
 * takes minutes over them. With its last clue blanked, each has many solutions.
 */
const TRAPS = [
  // Three digits for two cells of the first box.
  ['...123...', '......123', '4........'],
  // Four digits for three cells of the first row.
  ['.........', '...12.34.', '...34.12.'],
  // Five digits for four cells of the first box.
  [
    '...12345.',
    '.........',
    '.........',
    '1........',
    '2........',
    '3........',
    '4........',
    '.........',
    '5........',
  ],
].map((rows) => gridOf(rows.join('').padEnd(81, '.')));

/** Adds up to so many digits at random, leaving out any that would repeat. */
export function strewn(grid: Grid, count: number, random: Random): Grid {
  const result = grid.slice();
  for (let nth = 0; nth < count; nth++) {
    const cell = random.below(81);
    const digit = 1 + random.below(9);
    if (!result[cell] && PEERS[cell].every((peer) => result[peer] !== digit)) result[cell] = digit;
  }
  return result;
}

const anyTrap = (random: Random): Grid => TRAPS[random.below(TRAPS.length)];

/** A sparse grid with no repeat and no solution. */
export const trappedGrid = (random: Random): Grid =>
  transformed(strewn(anyTrap(random), random.below(12), random), randomTransform(random));

/** A sparse grid with many solutions, in which one bad guess springs a trap. */
export function baitedGrid(random: Random): Grid {
  const trap = anyTrap(random);
  return transformed(trap.with(trap.findLastIndex(Boolean), 0), randomTransform(random));
}
