import { scaleLog } from 'd3-scale';
import type { Measure } from '../../../../src-shared/lab/compare.ts';
import { figureOf } from '../../../../src-shared/lab/figure.ts';
import { t } from '../../../../src-shared/text/index.ts';
import type { Bar, Chart } from '../chart/chart.ts';
import { compact, meanText } from '../figures.ts';
import type { AlgorithmSummary } from './results.ts';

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
