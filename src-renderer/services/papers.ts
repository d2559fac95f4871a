import { dayOf } from '../../src-shared/game/days.ts';
import type { Paper, PaperWithPhoto } from '../../src-shared/ipc/paper.ts';
import { Failure } from '../../src-shared/failure.ts';
import { recipeOf } from '../../src-shared/puzzle/kinds.ts';
import { isClassic } from '../../src-shared/puzzle/rules.ts';
import { t } from '../../src-shared/text/index.ts';
import { kindName } from '../../src-shared/text/kinds.ts';
import { message } from '../../src-shared/text/message.ts';
import { capitalised } from '../../src-shared/text/wording.ts';
import { call } from './api.ts';
import { dayText } from './dates.ts';
import { shownName } from './shown-name.ts';

/** After this long, the name of a day could be this week's or last week's. */
const WEEKDAY_MS = 6 * 86_400_000;

/** Its own name if it has one, or else `Friday’s paper`. */
export function paperTitle(name: string | undefined, startedAt: number): string {
  if (name) return shownName(name);
  return Date.now() - startedAt < WEEKDAY_MS
    ? t('paper.ofWeekday', { weekday: String(new Date(startedAt).getDay()) })
    : t('paper.ofDay', { day: dayText(dayOf(startedAt)) });
}

/** `Hard · all correct`, or `Killer · Hard · all correct`. */
export function paperSummary({ board: { rules }, level, outcome: { kind, count } }: Paper): string {
  const outcome =
    kind === 'questions' || kind === 'mistakes' || kind === 'to-go'
      ? t(`paper.outcome.${kind}`, { count })
      : t(`paper.outcome.${kind}`);
  if (rules && !isClassic(rules)) {
    const name = kindName(recipeOf(rules));
    return level
      ? t('paper.summaryWithKind', { kind: name, level: t(`level.${level}`), outcome })
      : t('paper.summaryUngraded', { kind: name, outcome });
  }
  return level ? t('paper.summary', { level: t(`level.${level}`), outcome }) : capitalised(outcome);
}

export async function loadPaper({ key }: Paper): Promise<PaperWithPhoto> {
  const paper = await call('solve.paper', key);
  if (!paper) throw new Failure('not-found', message('paper.gone'));
  return paper;
}
