// What the kernel offers. Its counterpart in TypeScript is ../kernel.ts.
import { add, clear, SET_BYTES } from './cell-sets.ts';
import {
  addGroup,
  cellCount,
  constraintCount,
  groupCount,
  listPeers,
  MOST_CELLS,
  startPuzzle,
} from './constraints.ts';
import { deriveSums } from './derive.ts';
import { allDigits, canAddUp, tabulate } from './digit-sets.ts';
import { findOverlaps } from './overlaps.ts';
import { nodes, search, SOLUTIONS } from './search.ts';
import { DIGITS, forgetChanges, restrict, setStale } from './state.ts';

export { SOLUTIONS };

/** The caller's input. Sets of cells: the houses, then the areas to apply the rule of 45 to. */
const MOST_SETS = 1024;
export const SETS = memory.data(MOST_SETS * SET_BYTES, 16);
/** In 16-bit numbers: each cage's sum, its number of cells, and its cells. */
export const CAGES = memory.data(2 * 3 * MOST_CELLS, 2);
/** In 16-bit numbers: the digits that each cell may hold. */
export const CANDIDATES = memory.data(2 * MOST_CELLS, 2);

const CAGE = memory.data(SET_BYTES, 16);

function addCages(count: i32): bool {
  for (let at = CAGES; count > 0; count--) {
    const sum = i32(load<u16>(at));
    const cells = i32(load<u16>(at, 2));
    if (!canAddUp(cells, sum)) return false;
    clear(CAGE);
    for (let nth = 0; nth < cells; nth++) add(CAGE, load<u16>(at + 2 * nth, 4));
    addGroup(CAGE, sum);
    at += 4 + 2 * cells;
  }
  return true;
}

let searched = false;

/** Counts solutions up to a limit, and leaves them in SOLUTIONS. -1 if the budget runs out. */
export function solve(
  size: i32,
  houses: i32,
  areas: i32,
  cages: i32,
  limit: i32,
  budget: i32,
): i32 {
  searched = false;
  tabulate(size);
  startPuzzle(size * size);
  for (let house = 0; house < houses; house++) addGroup(SETS + SET_BYTES * house, 0);
  if (!addCages(cages) || !deriveSums(SETS + SET_BYTES * houses, areas, houses)) return 0;
  listPeers();
  const stateBytes = findOverlaps();

  forgetChanges();
  for (let at = 0; at < cellCount + groupCount; at++) DIGITS[at] = u16(allDigits);
  for (let house = 0; house < houses; house++) DIGITS[cellCount + house] = 0;
  for (let cell = 0; cell < cellCount; cell++) restrict(cell, load<u16>(CANDIDATES + 2 * cell));
  for (let constraint = 0; constraint < constraintCount; constraint++) setStale(constraint, true);
  searched = true;
  return search(stateBytes, houses, limit, budget);
}

/** The guesses that the last `solve` made. */
export function guesses(): i32 {
  return searched ? nodes : 0;
}
