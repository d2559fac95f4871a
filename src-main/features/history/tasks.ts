import { reviewOf, rightDigitsIn, type PlayedGame } from '../../../src-shared/history/review.ts';
import { easiestMove } from '../../../src-shared/logic/hint.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import type { Step } from '../../../src-shared/puzzle/step.ts';

export function easiestMoves(game: PlayedGame): (Step | null)[] {
  const { frames, stalls } = reviewOf(game);
  return stalls.map(({ frame }) => easiestMove(CLASSIC, rightDigitsIn(frames[frame])) ?? null);
}
