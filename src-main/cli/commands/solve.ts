import { engineFor } from '../../../src-shared/engines.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import { gridBatches, gridsOf, likelyCount, type GridBatch } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import { viewOf, type View } from '../output/view.ts';
import { joined, type Work, type Result } from '../parallel/job.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { solvedText } from '../results/solved-text.ts';
import { verdictLine } from '../results/verdict-text.ts';

const LEAST_MS = 0.002;

const engine = engineFor(CLASSIC_RULES);

function drawn(view: View, givens: Grid): Result {
  const verdict = engine.verdictOf(givens);
  const line = verdictLine(view, givens, verdict.status);
  if (verdict.status === 'unique') {
    return { text: `${drawnGrid(view, { givens, entries: verdict.solution })}${line}\n` };
  }
  if (verdict.status === 'multiple') {
    const [entries, other] = verdict.solutions;
    const marked = engine.layout.cells.filter((cell) => entries[cell] !== other[cell]);
    const note = 'This is one of several. Another differs in the cells in brackets.\n';
    return {
      text: `${drawnGrid(view, { givens, entries, marked })}${line}${note}\n`,
      improper: true,
    };
  }
  const marked = verdict.status === 'conflict' ? verdict.cells : [];
  const advice = 'To find a mistyped clue, use nonet check.\n';
  return { text: `${drawnGrid(view, { givens, marked })}${line}${advice}\n`, improper: true };
}

export async function loadWork(view: View): Promise<Work<GridBatch>> {
  return ({ cells }) =>
    view.form === 'drawn'
      ? joined(gridsOf(cells), (givens) => drawn(view, givens))
      : solvedText(cells, view.form);
}

export function run(inputs: readonly string[], options: ParallelOptions): Promise<void> {
  const sources = sourcesOf(inputs);
  return printAll({
    name: 'solve',
    loadWork,
    settings: viewOf(options),
    batches: (size) => gridBatches(sources, size),
    expectedMs: likelyCount(sources) * LEAST_MS,
    threads: options.jobs,
  });
}
