import type { Frame } from '../../../../src-shared/lab/frame.ts';
import { t } from '../../../../src-shared/text/index.ts';

type Standing = Pick<Frame, 'status' | 'step'>;

const hasFinished = ({ status }: Standing): boolean =>
  status === 'solved' || status === 'impossible';

/** From 1. Places go by steps, and a runner that is searching or was cut off has none. */
export const placeOf = (runner: Standing, field: readonly Standing[]): number | undefined =>
  hasFinished(runner)
    ? 1 + field.filter((other) => hasFinished(other) && other.step < runner.step).length
    : undefined;

export function standingOf(runner: Standing, field: readonly Standing[]): string {
  const number = placeOf(runner, field);
  if (number === undefined) {
    if (runner.status === 'budget') return t('lab.race.budgetSpent');
    return t(runner.step === 0 ? 'lab.race.ready' : 'lab.race.searching');
  }
  const alone = t('lab.race.place', { place: number });
  const isShared = field.filter((other) => placeOf(other, field) === number).length > 1;
  const place = isShared ? t('lab.race.jointPlace', { place: alone }) : alone;
  return t(runner.status === 'solved' ? 'lab.race.solved' : 'lab.race.impossible', { place });
}
