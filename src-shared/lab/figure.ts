import { series, t } from '../text/index.ts';
import type { Measure, Outcomes, Summary } from './compare.ts';

/** What a table or a chart may say of a measure. */
export interface Figure {
  readonly mean: number;
  /** Unknown where a run was cut off: the mean is then only a lower bound. */
  readonly sd?: number;
}

/**
 * Always from all the runs that ended. The mean of the finished ones alone would flatter the
 * weakest algorithm, whose long runs are the ones cut off. Undefined until a run has ended.
 */
export function figureOf(summary: Summary, measure: Measure): Figure | undefined {
  if (summary.cancelled === summary.runs) return undefined;
  return summary.cutOff > 0 ? { mean: summary.atLeast[measure] } : summary[measure];
}

const OUTCOMES = ['solved', 'impossible', 'cutOff', 'cancelled'] as const;

/** `10 solved`, or `7 solved, 3 budget spent`. */
export const outcomeText = (outcomes: Outcomes): string =>
  series(
    OUTCOMES.filter((outcome) => outcomes[outcome] > 0).map((outcome) =>
      t(`compare.outcome.${outcome}`, { count: outcomes[outcome] }),
    ),
  );
