import type { Cell } from '../../puzzle/cells.ts';
import { layoutOf, type House, type Layout } from '../../puzzle/layout.ts';
import { housesFrom, touchingBoxes } from '../../puzzle/neighbours.ts';
import type { Cage } from '../../puzzle/rules.ts';
import { perLayout } from '../tables.ts';

/** More are too many to add up. If cages cover the grid, the other houses tell the same. */
const MOST_LINES = 5;
const mostBoxes = (size: number): number => (size > 9 ? 3 : 4);

export interface CrossingCage {
  readonly cage: Cage;
  readonly inside: readonly Cell[];
  readonly outside: readonly Cell[];
}

/** Houses that share no cell, and how the cages lie in them. */
export interface HouseGroup {
  readonly houses: readonly House[];
  readonly within: readonly Cage[];
  readonly crossing: readonly CrossingCage[];
  readonly uncaged: readonly Cell[];
}

/** Fewest first, and boxes before lines, as people look for them. */
const housesToAdd = perLayout((layout): House[][] => {
  const { size, houses } = layout;
  const groups = touchingBoxes(layout, mostBoxes(size));
  for (let count = 1; count <= Math.min(MOST_LINES, size - 1); count++) {
    for (let first = 0; first + count <= size; first++)
      groups.push(housesFrom(first, count), housesFrom(size + first, count));
  }
  for (let house = 3 * size; house < houses.length; house++) groups.push([house]);
  // Every row at once gives the total of the cells that are in no cage.
  return [...groups, housesFrom(0, size)].sort((a, b) => a.length - b.length);
});

function groupOf(layout: Layout, houses: readonly House[]): HouseGroup {
  const unclaimed = new Uint8Array(layout.cells.length);
  for (const house of houses) for (const cell of layout.houses[house]) unclaimed[cell] = 1;
  const isInside = (cell: Cell): boolean => unclaimed[cell] === 1;
  const within: Cage[] = [];
  const crossing: CrossingCage[] = [];
  let caged = 0;
  for (const cage of layout.rules.cages ?? []) {
    const { cells } = cage;
    let count = 0;
    for (let at = 0; at < cells.length; at++) count += unclaimed[cells[at]];
    if (count === 0) continue;
    caged += count;
    if (count === cells.length) within.push(cage);
    else {
      const outside = cells.filter((cell) => !isInside(cell));
      crossing.push({ cage, inside: cells.filter(isInside), outside });
    }
    for (let at = 0; at < cells.length; at++) unclaimed[cells[at]] = 0;
  }
  const uncaged = caged < houses.length * layout.size ? layout.cells.filter(isInside) : [];
  return { houses, within, crossing, uncaged };
}

const groupsWhere = (
  wanted: (houses: readonly House[]) => boolean,
): ((layout: Layout) => HouseGroup[]) =>
  perLayout((layout): HouseGroup[] =>
    housesToAdd(layoutOf({ ...layout.rules, cages: undefined }))
      .filter(wanted)
      .map((houses) => groupOf(layout, houses)),
  );

export const singleHousesOf = groupsWhere((houses) => houses.length === 1);
export const severalHousesOf = groupsWhere((houses) => houses.length > 1);
