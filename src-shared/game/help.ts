import { hasAnswers, type BoardState } from '../puzzle/board-state.ts';
import type { Help } from './record.ts';

/** A check or a rewind judges the player's digits, so with none it gives nothing away. */
export const givesSomethingAway = (help: Help, board: BoardState): boolean =>
  (help !== 'check' && help !== 'rewind') || hasAnswers(board);
