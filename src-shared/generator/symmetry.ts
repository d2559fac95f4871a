import { cellAt, CELLS, columnOf, rowOf, type Cell } from '../grid/cells.ts';
import { randomGuise, type Guise } from '../grid/guise.ts';
import { shuffled, type Random } from '../random.ts';

export const SYMMETRIES = ['none', 'rotational', 'mirror'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

/** For each cell, the one that is a clue whenever it is. A cell may be its own partner. */
export const PARTNERS: Readonly<Record<Symmetry, readonly Cell[]>> = {
  none: CELLS,
  rotational: CELLS.map((cell) => 80 - cell),
  mirror: CELLS.map((cell) => cellAt(rowOf(cell), 8 - columnOf(cell))),
};

/** An order of the nine rows or columns that keeps each line opposite its opposite. */
function balancedLines(random: Random): number[] {
  const outer = 6 * random.below(2);
  const half = [...shuffled([outer, outer + 1, outer + 2], random), 3 + 2 * random.below(2)];
  return [...half, 4, ...half.map((line) => 8 - line).reverse()];
}

/** A random guise in which a puzzle keeps its symmetry. */
export function guiseKeeping(symmetry: Symmetry, random: Random): Guise {
  const guise = randomGuise(random);
  if (symmetry === 'none') return guise;
  const rows = balancedLines(random);
  const columns = balancedLines(random);
  return {
    ...guise,
    cells: CELLS.map((cell) => cellAt(rows[rowOf(cell)], columns[columnOf(cell)])),
  };
}
