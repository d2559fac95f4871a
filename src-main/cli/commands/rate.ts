import { engineFor } from '../../../src-shared/engines.ts';
import { lineOf, recordOf } from '../../../src-shared/formats/record-line.ts';
import type { Rating } from '../../../src-shared/puzzle/engine.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES, type Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { technique as NAMES } from '../../../src-shared/text/en/technique.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';
import { gridBatches, gridsOf, likelyCount, type GridBatch } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { jsonLine, paint, viewOf, type View } from '../output/view.ts';
import { joined, type Work, type Result } from '../parallel/job.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { verdictLine } from '../results/verdict-text.ts';

const LEAST_MS = 0.3;

function unrated(view: View, givens: Grid, status: Status, rules?: Rules): string {
  if (view.form === 'lines') return `${lineOf(givens, rules)}\t${status}\t-\t-\n`;
  if (view.form === 'drawn') {
    return `${drawnGrid(view, { givens, rules })}${verdictLine(view, givens, status, rules)}\n`;
  }
  return jsonLine({ ...recordOf(givens, rules), level: null, rating: null, hardest: null, status });
}

function rated(
  view: View,
  givens: Grid,
  { level, rating, hardest }: Rating,
  rules?: Rules,
): string {
  if (view.form === 'json') return jsonLine({ ...recordOf(givens, rules), level, rating, hardest });
  const number = rating?.toFixed(1);
  if (view.form === 'lines')
    return `${lineOf(givens, rules)}\t${level}\t${number ?? '-'}\t${hardest ?? '-'}\n`;
  const unnamed = rating === null ? ': logic does not finish it.' : ': it is already complete.';
  const rest = hardest
    ? `, rated ${number}. Hardest step: ${NAMES[`technique.${hardest}`]}.`
    : unnamed;
  return `${drawnGrid(view, { givens, rules })}${paint(view, 'strong', capitalised(level))}${rest}\n\n`;
}

export async function loadWork(view: View): Promise<Work<GridBatch>> {
  // Loaded now, or the first batch's time would count it and the next batches be too small.
  await engineFor(CLASSIC_RULES).loadLogic();
  return async (batch) => {
    const { rules } = batch;
    const engine = engineFor(rules ?? CLASSIC_RULES);
    const logic = await engine.loadLogic();
    return joined(gridsOf(batch), (givens): Result => {
      const { status } = engine.verdictOf(givens);
      return status === 'unique'
        ? { text: rated(view, givens, logic.rate(givens), rules) }
        : { text: unrated(view, givens, status, rules), improper: true };
    });
  };
}

export function run(
  inputs: readonly string[],
  options: ParallelOptions & VariantOptions,
): Promise<void> {
  const sources = sourcesOf(inputs, options);
  return printAll({
    name: 'rate',
    loadWork,
    settings: viewOf(options),
    batches: (size) => gridBatches(sources, size),
    expectedMs: likelyCount(sources) * LEAST_MS,
    threads: options.jobs,
  });
}
