import type { GameStatus } from '../game/record.ts';

export const STATUS_NAMES: Readonly<Record<GameStatus, string>> = {
  won: 'Finished',
  playing: 'In progress',
  'given-up': 'Given up',
};
