import type { GameRecord } from '../../../src-shared/game/record.ts';
import { playPuzzle } from '../../services/start-game.ts';

/** A new game of the same puzzle. The old one stays in History. */
export const replay = ({ rules, givens, title }: GameRecord): Promise<number> =>
  playPuzzle({ rules, givens, title: title ?? undefined });
