import { gridsOf, type GridBatch } from '../input/readings.ts';
import { sourcesOf, type Source } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { IMPROPER } from '../output/exit-status.ts';
import { isTerminal } from '../output/terminal.ts';
import { viewOf, type View } from '../output/view.ts';
import type { Work } from '../parallel/job.ts';
import type { ParallelOptions } from '../parallel/print-all.ts';
import { solvedText } from '../results/solved-text.ts';
import { printForEachPuzzle } from './each-puzzle.ts';
import type { LabOptions } from './lab-options.ts';

/** Only what the batch needs is loaded, since one classic puzzle takes less time than loading does. */
export async function loadWork(view: View): Promise<Work<GridBatch>> {
  return async (batch) => {
    const { cells, rules } = batch;
    if (!rules && view.form !== 'drawn') return solvedText(cells, view.form);
    const { solvedEach } = await import('../results/solved-result.ts');
    return solvedEach(view, gridsOf(batch), rules);
  };
}

interface Options extends ParallelOptions, VariantOptions, LabOptions {
  readonly algorithm?: string;
}

const FAST_SOLVER = { name: 'solve', loadWork, leastMs: 0.002 } as const;

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const view = viewOf(options);
  // Wrong options are refused before anyone has typed nine rows.
  const solve =
    options.algorithm === undefined
      ? (sources: readonly Source[]) => printForEachPuzzle(FAST_SOLVER, sources, options)
      : (await import('./solve-with.ts')).solverWith(options.algorithm, view, options);
  if (inputs.length > 0 || !isTerminal('stdin')) return solve(sourcesOf(inputs, options));

  const typed = await (await import('../input/typed-rows.ts')).askForRows(view);
  if (typed === undefined) return;
  await solve(sourcesOf([typed], options));
  if (process.exitCode !== IMPROPER) return;
  const variant = options.variant ? ` --variant ${options.variant}` : '';
  process.stderr.write(`To check it without typing it again:\nnonet check ${typed}${variant}\n`);
}
