import { isRanked, type GameRecord, type Help } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { listed, t } from '../../../src-shared/text/index.ts';
import { clockText } from '../../../src-shared/text/wording.ts';
import { dateWords } from '../../services/dates.ts';

const HELP_WORDS: Readonly<Record<Help, string>> = {
  hint: 'a hint',
  reveal: 'a revealed cell',
  check: 'a check',
  rewind: 'a rewind',
  mistakes: 'mistakes shown at once',
  'head-start': 'a head start',
};

export interface Result {
  readonly headline: string;
  readonly detail: string;
  readonly isBest: boolean;
}

type Finished = Pick<GameView, 'status' | 'level' | 'elapsedMs' | 'bestMs' | 'help' | 'replay'>;

export function resultOf(game: Finished): Result {
  const { elapsedMs, bestMs } = game;
  const time = clockText(elapsedMs);
  if (game.status !== 'won') {
    const detail = `You gave up after ${time}. The digits that you had not found are in italics.`;
    return { headline: 'Here is the solution', detail, isBest: false };
  }
  const isBest = isRanked(game) && (bestMs === null || elapsedMs < bestMs);
  return { headline: `Solved in ${time}`, detail: standingWords(game, isBest), isBest };
}

function standingWords(game: Finished, isBest: boolean): string {
  const level = t(`level.${game.level}`);
  if (game.help.length > 0) {
    const help = listed(game.help.map((kind) => HELP_WORDS[kind]));
    return `With ${help}, so it takes no best time.`;
  }
  if (game.replay) return 'You had met this puzzle before, so it takes no best time.';
  if (game.bestMs === null) return `A new best time: your first at ${level}.`;
  const best = clockText(game.bestMs);
  return isBest
    ? `A new best time at ${level}. It was ${best}.`
    : `Your best at ${level} is ${best}.`;
}

/** Where a game came from, if that is worth saying. */
export const sourceOf = ({ daily, title }: Pick<GameRecord, 'daily' | 'title'>): string | null =>
  daily ? `Daily, ${dateWords(daily)}` : title;
