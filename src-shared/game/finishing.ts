import { blankCount, digitsIn, type BoardState } from '../puzzle/board-state.ts';
import { liveCandidates } from '../editing/notes.ts';
import { canMeetSum } from '../puzzle/cages.ts';
import { bitOf, countOf, hasDigit, lowestDigit, type Mask } from '../puzzle/candidates.ts';
import type { Candidate } from '../puzzle/cells.ts';
import { repeatedCells } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';

/** The share of the board that can be filled in for the player without counting as help. */
const LAST_CELLS_SHARE = 0.15;

/** Whether so few cells are left that filling them in is only typing: 12 on a classic board. */
export const isAtLastCells = (board: BoardState): boolean =>
  blankCount(board) <= board.length * LAST_CELLS_SHARE;

function nextSingle(
  { houses, digits }: Layout,
  candidates: readonly Mask[],
): Candidate | undefined {
  const naked = candidates.findIndex((mask) => countOf(mask) === 1);
  if (naked >= 0) return { cell: naked, digit: lowestDigit(candidates[naked]) };
  for (const house of houses) {
    for (const digit of digits) {
      const places = house.filter((cell) => hasDigit(candidates[cell], digit));
      if (places.length === 1) return { cell: places[0], digit };
    }
  }
  return undefined;
}

/** The full board, if singles alone lead to one that keeps the rules. It needs no solution, so it tells none. */
export function finishedBySingles(layout: Layout, board: BoardState): BoardState | undefined {
  const candidates = liveCandidates(layout, board);
  const next = [...board];
  for (let left = blankCount(board); left > 0; left--) {
    const single = nextSingle(layout, candidates);
    if (!single) return undefined;
    const { cell, digit } = single;
    next[cell] = { ...next[cell], digit };
    candidates[cell] = 0;
    for (const peer of layout.peers[cell]) candidates[peer] &= ~bitOf(digit);
  }
  const grid = digitsIn(next);
  const addsUp = (layout.rules.cages ?? []).every((cage) => canMeetSum(layout.size, cage, grid));
  return addsUp && repeatedCells(layout, grid).length === 0 ? next : undefined;
}
