import { engineFor } from '../../../src-shared/engines.ts';
import type { Rating } from '../../../src-shared/puzzle/engine.ts';
import { gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { technique as NAMES } from '../../../src-shared/text/en/technique.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';
import { gridBatches, gridsOf, likelyCount, type GridBatch } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import { jsonLine, paint, viewOf, type View } from '../output/view.ts';
import { joined, type Work, type Result } from '../parallel/job.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { verdictLine } from '../results/verdict-text.ts';

const LEAST_MS = 0.3;

const engine = engineFor(CLASSIC_RULES);

function unrated(view: View, givens: Grid, status: Status): string {
  const puzzle = gridStringOf(givens);
  if (view.form === 'lines') return `${puzzle}\t${status}\t-\t-\n`;
  if (view.form === 'drawn') {
    return `${drawnGrid(view, { givens })}${verdictLine(view, givens, status)}\n`;
  }
  return jsonLine({ puzzle, level: null, rating: null, hardest: null, status });
}

function rated(view: View, givens: Grid, { level, rating, hardest }: Rating): string {
  const puzzle = gridStringOf(givens);
  if (view.form === 'json') return jsonLine({ puzzle, level, rating, hardest });
  const number = rating?.toFixed(1);
  if (view.form === 'lines') return `${puzzle}\t${level}\t${number ?? '-'}\t${hardest ?? '-'}\n`;
  const unnamed = rating === null ? ': logic does not finish it.' : ': it is already complete.';
  const rest = hardest
    ? `, rated ${number}. Hardest step: ${NAMES[`technique.${hardest}`]}.`
    : unnamed;
  return `${drawnGrid(view, { givens })}${paint(view, 'strong', capitalised(level))}${rest}\n\n`;
}

export async function loadWork(view: View): Promise<Work<GridBatch>> {
  const logic = await engine.loadLogic();
  const resultOf = (givens: Grid): Result => {
    const { status } = engine.verdictOf(givens);
    return status === 'unique'
      ? { text: rated(view, givens, logic.rate(givens)) }
      : { text: unrated(view, givens, status), improper: true };
  };
  return ({ cells }) => joined(gridsOf(cells), resultOf);
}

export function run(inputs: readonly string[], options: ParallelOptions): Promise<void> {
  const sources = sourcesOf(inputs);
  return printAll({
    name: 'rate',
    loadWork,
    settings: viewOf(options),
    batches: (size) => gridBatches(sources, size),
    expectedMs: likelyCount(sources) * LEAST_MS,
    threads: options.jobs,
  });
}
