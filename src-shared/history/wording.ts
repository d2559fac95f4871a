import type { GameRecord, GameStatus, Help } from '../game/record.ts';

export const STATUS_NAMES: Readonly<Record<GameStatus, string>> = {
  won: 'Finished',
  playing: 'In progress',
  'given-up': 'Given up',
};

export const HELP_NAMES: Readonly<Record<Help, string>> = {
  hint: 'a hint',
  reveal: 'a reveal',
  check: 'a check',
  rewind: 'a rewind',
  mistakes: 'mistakes shown',
  'head-start': 'a head start',
};

/** What sets a game apart from a plain one, in a word or two each. */
export const tagsOf = (game: GameRecord): string[] =>
  [game.daily && 'Daily', game.replay && 'Replay', game.help.length > 0 && 'With help'].filter(
    (tag) => typeof tag === 'string',
  );
