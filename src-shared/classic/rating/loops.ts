import { HOUSES, HOUSES_OF } from '../houses.ts';
import { countOf, type Mask } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { SolvingState } from '../../logic/solving-state.ts';
import { twoDigitCells } from '../../logic/finders/links.ts';
import { patternOf, type DeadlyPattern } from '../../logic/finders/rectangles.ts';

/** Longer loops are too rare to be worth the search. */
const LONGEST = 14;

/**
 * A unique rectangle's longer kin: six or more cells that all have one pair of digits, two in each
 * house that they touch. Sudoku Explainer rates by them.
 */
export function loopsOf(state: SolvingState): DeadlyPattern[] {
  const { candidates } = state;
  const patterns: DeadlyPattern[] = [];
  const members: Cell[] = [];
  const inHouse = new Uint8Array(27);

  /** Adds a cell, then a partner for the first house that is left with one. */
  function grow(cell: Cell, pair: Mask, roofs: number, extras: Mask): void {
    members.push(cell);
    for (const house of HOUSES_OF[cell]) inHouse[house]++;
    const open = inHouse.indexOf(1);
    if (open < 0 && members.length > 4) patterns.push(patternOf(state, [...members], pair));
    for (const next of open >= 0 && members.length < LONGEST ? HOUSES[open] : []) {
      if ((candidates[next] & pair) !== pair || members.includes(next)) continue;
      if (HOUSES_OF[next].some((house) => inHouse[house] === 2)) continue;
      const own = candidates[next] & ~pair;
      if (!own && next < members[0]) continue;
      // No type of rectangle concludes anything from a larger roof.
      if (own && roofs >= 2 && countOf(extras | own) > 1) continue;
      grow(next, pair, roofs + (own ? 1 : 0), extras | own);
    }
    for (const house of HOUSES_OF[cell]) inHouse[house]--;
    members.pop();
  }

  for (const start of state.allowsUniqueness ? state.cached(twoDigitCells) : []) {
    grow(start, candidates[start], 0, 0);
  }
  return patterns;
}
