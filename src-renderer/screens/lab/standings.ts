import type { Frame } from '../../../src-shared/lab/frame.ts';

const PLACES = ['1st', '2nd', '3rd', '4th'];

type Standing = Pick<Frame, 'status' | 'step'>;

const hasFinished = ({ status }: Standing): boolean =>
  status === 'solved' || status === 'impossible';

/** How a runner stands. Places go by steps, and a runner that was cut off has none. */
export function standingOf(runner: Standing, field: readonly Standing[]): string {
  if (runner.status === 'budget') return 'Budget spent';
  if (!hasFinished(runner)) return runner.step === 0 ? 'Ready' : 'Searching';
  const finished = field.filter(hasFinished);
  const place = PLACES[finished.filter(({ step }) => step < runner.step).length];
  const isShared = finished.filter(({ step }) => step === runner.step).length > 1;
  const outcome = runner.status === 'solved' ? 'solved' : 'proved impossible';
  return `${isShared ? 'Joint ' : ''}${place}: ${outcome}`;
}
