import { CELLS } from '../../../src-shared/classic/cells.ts';
import { verdictOf } from '../../../src-shared/classic/solver/verdict.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { gridBatches, gridsOf, likelyCount, type GridBatch } from '../input/readings.ts';
import { joined, type Outcome, type Result } from '../parallel/job.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';
import { solvedText } from '../results/solved-text.ts';
import { sourcesOf } from '../input/sources.ts';
import { verdictLine } from '../results/verdict-text.ts';
import { viewOf, type View } from '../output/view.ts';

const LEAST_MS = 0.002;

function drawn(view: View, givens: Grid): Result {
  const verdict = verdictOf(givens);
  const line = verdictLine(view, givens, verdict.status);
  if (verdict.status === 'unique') {
    return { text: `${drawnGrid(view, { givens, entries: verdict.solution })}${line}\n` };
  }
  if (verdict.status === 'multiple') {
    const [entries, other] = verdict.solutions;
    const marked = CELLS.filter((cell) => entries[cell] !== other[cell]);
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

export const work = ({ cells }: GridBatch, view: View): Outcome =>
  view.form === 'drawn'
    ? joined(gridsOf(cells), (givens) => drawn(view, givens))
    : solvedText(cells, view.form);

export function run(inputs: readonly string[], options: ParallelOptions): Promise<void> {
  const sources = sourcesOf(inputs);
  return printAll({
    name: 'solve',
    work,
    settings: viewOf(options),
    batches: (size) => gridBatches(sources, size),
    expectedMs: likelyCount(sources) * LEAST_MS,
    threads: options.jobs,
  });
}
