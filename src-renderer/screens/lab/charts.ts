import { scaleLinear, scaleLog } from 'd3-scale';
import type { Measure } from '../../../src-shared/lab/compare.ts';
import { figureOf } from '../../../src-shared/lab/figure.ts';
import type { Frame } from '../../../src-shared/lab/frame.ts';
import { t } from '../../../src-shared/text/index.ts';
import { compact, grouped, meanText } from './figures.ts';
import type { AlgorithmSummary } from './results.ts';
import { placeOf } from './standings.ts';

/** Lengths are shares of the axis, from 0 to 1. */
interface Bar {
  readonly name: string;
  readonly length: number;
  readonly text: string;
  /** `open`: the true bar is longer than this. */
  readonly style?: 'open' | 'winner';
  /** A low end that is `offScale` lies beyond the start of the axis. */
  readonly whisker?: { readonly low: number; readonly high: number; readonly offScale: boolean };
}

export interface Chart {
  /** For a screen reader. */
  readonly label: string;
  readonly axis: string;
  readonly ticks: readonly { readonly at: number; readonly text: string }[];
  readonly bars: readonly Bar[];
}

/** Each algorithm's mean on a logarithmic scale, with a whisker for one standard deviation. */
export function comparisonChart(summaries: readonly AlgorithmSummary[], measure: Measure): Chart {
  const figures = summaries.map((summary) => figureOf(summary, measure));
  const least = measure === 'ms' ? 0.001 : 1;
  const most = Math.max(least, ...figures.map((one) => (one ? one.mean + (one.sd ?? 0) : 0)));
  const decades = Math.max(1, Math.ceil(Math.log10(most / least)));
  const ticks = Array.from({ length: decades + 1 }, (_, power) => least * 10 ** power);
  const scale = scaleLog([least, ticks[decades]], [0, 1]);
  const share = (value: number): number => scale(Math.max(value, least));
  return {
    label: t('compare.chartLabel', { measure: t(`compare.measure.${measure}`) }),
    axis: t('compare.logScale'),
    ticks: ticks.map((tick) => ({ at: share(tick), text: compact(tick) })),
    bars: summaries.map(({ name }, index): Bar => {
      const figure = figures[index];
      if (!figure) return { name, length: 0, text: '' };
      const { mean, sd } = figure;
      const bar = { name, length: share(mean), text: meanText(figure) };
      if (sd === undefined) return { ...bar, style: 'open' };
      const whisker = {
        low: share(mean - sd),
        high: share(mean + sd),
        offScale: mean - sd < least,
      };
      return sd > 0 ? { ...bar, whisker } : bar;
    }),
  };
}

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
      const steps = grouped(runner.step);
      return {
        name: names[lane],
        length: scale(runner.step),
        text: place ? `${t('lab.race.place', { place })} · ${steps}` : steps,
        style: place === undefined ? 'open' : place === 1 ? 'winner' : undefined,
      };
    }),
  };
}
