import { engineFor } from '../../../src-shared/engines.ts';
import { reviewOf, rightDigitsIn, type PlayedGame } from '../../../src-shared/history/review.ts';
import type { Step } from '../../../src-shared/puzzle/step.ts';

export async function easiestMoves(game: PlayedGame): Promise<(Step | null)[]> {
  const logic = await engineFor(game.record.rules).loadLogic();
  const { frames, stalls } = reviewOf(game);
  return stalls.map(({ frame }) => logic.easiestMove(rightDigitsIn(frames[frame])) ?? null);
}
