import { isRanked, type GameRecord } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { t } from '../../../src-shared/text/index.ts';
import { clockText } from '../../../src-shared/text/wording.ts';
import { dayText } from '../../services/dates.ts';
import { gameName } from '../../services/game-names.ts';
import { shownName } from '../../services/shown-name.ts';

export interface Result {
  readonly headline: string;
  readonly detail: string;
  readonly isBest: boolean;
}

type Finished = Pick<
  GameView,
  'rules' | 'status' | 'level' | 'elapsedMs' | 'bestMs' | 'help' | 'replay'
>;

/** A result that is opened again is no news, and the time to beat may have been set since. */
export function resultOf(game: Finished, isNews: boolean): Result {
  const { elapsedMs, bestMs } = game;
  const time = clockText(elapsedMs);
  if (game.status !== 'won') {
    const detail = t('result.givenUp.detail', { time });
    return { headline: t('result.givenUp'), detail, isBest: false };
  }
  const isBest = isRanked(game) && (bestMs === null || elapsedMs < bestMs);
  const detail =
    isBest && !isNews
      ? t('result.stillBest', { level: gameName(game) })
      : standingWords(game, isBest);
  return { headline: t('result.won', { time }), detail, isBest };
}

function standingWords(game: Finished, isBest: boolean): string {
  const level = gameName(game);
  if (game.help.join() === 'head-start') return t('result.headStart');
  if (game.help.length > 0) {
    return t('result.helped', { help: game.help.map((help) => t('result.help', { help })) });
  }
  if (game.replay) return t('result.replay');
  if (game.bestMs === null) return t('result.firstBest', { level });
  return t(isBest ? 'result.newBest' : 'result.best', { level, best: clockText(game.bestMs) });
}

/** In whole seconds, so that the difference agrees with the two times as they are shown. */
export function medianWords(
  game: Pick<Finished, 'rules' | 'level' | 'elapsedMs'>,
  medianMs: number,
): string {
  const level = gameName(game);
  const seconds = Math.floor(game.elapsedMs / 1000) - Math.floor(medianMs / 1000);
  if (seconds === 0) return t('result.median.same', { level });
  const difference = clockText(Math.abs(seconds) * 1000);
  return t(seconds < 0 ? 'result.median.faster' : 'result.median.slower', { level, difference });
}

/** Where a game came from, if that is worth saying. */
export const sourceOf = ({ daily, title }: Pick<GameRecord, 'daily' | 'title'>): string | null =>
  daily ? t('result.daily', { date: dayText(daily) }) : title && shownName(title);
