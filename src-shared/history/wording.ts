import type { GameStatus } from '../game/record.ts';
import { counted } from '../wording.ts';

export const STATUS_NAMES: Readonly<Record<GameStatus, string>> = {
  won: 'Finished',
  playing: 'In progress',
  'given-up': 'Given up',
};

/** `1,200`, without the wait for Intl's first use. */
export const countText = (count: number): string => counted(count, '', '').trimEnd();
