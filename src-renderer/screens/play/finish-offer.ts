import { finishedBySingles, isAtLastCells } from '../../../src-shared/game/finishing.ts';
import { isRanked } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { blankCount, startingBoard } from '../../../src-shared/puzzle/board-state.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';

/**
 * Whether to offer to fill in the rest. The offer tells that no digit is wrong, so while a best time
 * is at stake it waits for the last cells. It waits too in a puzzle that was all singles to begin with.
 */
export function finishOffer(layout: Layout, game: GameView): 'last-cells' | 'early' | undefined {
  const { board, givens } = game;
  if (blankCount(board) < 2) return undefined;
  if (isAtLastCells(board)) return finishedBySingles(layout, board) && 'last-cells';
  if (isRanked({ ...game, status: 'won' }) || !finishedBySingles(layout, board)) return undefined;
  return finishedBySingles(layout, startingBoard(givens)) ? undefined : 'early';
}
