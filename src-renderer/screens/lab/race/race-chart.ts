import { scaleLinear } from 'd3-scale';
import type { Frame } from '../../../../src-shared/lab/frame.ts';
import { t } from '../../../../src-shared/text/index.ts';
import type { Bar, Chart } from '../chart/chart.ts';
import { atLeast, compact, grouped } from '../figures.ts';
import { placeOf } from './standings.ts';

const SHORTEST_RACE = 10;

/** Every racer's steps on one axis, which grows with the race and so gives no result away. */
export function raceChart(
  names: readonly string[],
  field: readonly Pick<Frame, 'status' | 'step'>[],
): Chart {
  const furthest = Math.max(SHORTEST_RACE, ...field.map(({ step }) => step));
  const scale = scaleLinear([0, furthest], [0, 1]).nice(5);
  const racers = field.map(({ step }, lane) =>
    t('lab.race.racer', { name: names[lane], steps: step }),
  );
  return {
    label: t('lab.race.chart', { racers }),
    axis: t('lab.race.axis'),
    ticks: scale.ticks(5).map((tick) => ({ at: scale(tick), text: compact(tick) })),
    bars: field.map((runner, lane): Bar => {
      const place = placeOf(runner, field);
      const steps =
        runner.status === 'budget' ? atLeast(grouped(runner.step)) : grouped(runner.step);
      return {
        name: names[lane],
        length: scale(runner.step),
        text: place ? `${t('lab.race.place', { place })} · ${steps}` : steps,
        style: place === undefined ? 'open' : place === 1 ? 'winner' : undefined,
      };
    }),
  };
}
