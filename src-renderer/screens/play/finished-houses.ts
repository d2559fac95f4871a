import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { House, Layout } from '../../../src-shared/puzzle/layout.ts';

/**
 * The houses that one new digit has left full, with no repeat. It does not look at the solution, so
 * it gives nothing away.
 */
export function finishedHouses(layout: Layout, before: GridString, after: GridString): House[] {
  const changed = layout.cells.filter((cell) => before[cell] !== after[cell]);
  if (changed.length !== 1) return [];
  const [cell] = changed;
  if (layout.peers[cell].some((peer) => after[peer] === after[cell])) return [];
  return layout.housesOf[cell].filter((house) => {
    const digits = new Set(layout.houses[house].map((other) => digitAt(after, other)));
    return digits.size === layout.size && !digits.has(0);
  });
}
