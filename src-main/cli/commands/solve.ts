import { engineFor } from '../../../src-shared/engines.ts';
import { lineOf, recordOf } from '../../../src-shared/formats/record-line.ts';
import { gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES, type Rules } from '../../../src-shared/puzzle/rules.ts';
import { looksLike } from '../../../src-shared/variants/looks-like.ts';
import { gridBatches, gridsOf, likelyCount, type GridBatch } from '../input/readings.ts';
import { sourcesOf, type Source } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { IMPROPER } from '../output/exit-status.ts';
import { isTerminal } from '../output/terminal.ts';
import { jsonLine, viewOf, wrapped, type View } from '../output/view.ts';
import { joined, type Work, type Result } from '../parallel/job.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { solvedText } from '../results/solved-text.ts';
import { unsettledText } from '../results/unsettled.ts';
import { lookalikeQuestion, verdictLine } from '../results/verdict-text.ts';
import type { LabOptions } from './lab-options.ts';

const LEAST_MS = 0.002;

function drawn(view: View, givens: Grid, rules?: Rules): Result {
  const engine = engineFor(rules ?? CLASSIC_RULES);
  const verdict = engine.verdictOf(givens);
  const line = verdictLine(view, givens, verdict.status, rules);
  if (verdict.status === 'unique') {
    return { text: `${drawnGrid(view, { givens, rules, entries: verdict.solution })}${line}\n` };
  }
  if (verdict.status === 'multiple') {
    const [entries, other] = verdict.solutions;
    const marked = engine.layout.cells.filter((cell) => entries[cell] !== other[cell]);
    const question = wrapped(lookalikeQuestion(rules ? [] : looksLike(givens)));
    const note = 'This is one of several. Another differs in the cells in brackets.\n';
    return {
      text: `${drawnGrid(view, { givens, rules, entries, marked })}${question}${line}${note}\n`,
      improper: true,
    };
  }
  const marked = verdict.status === 'conflict' ? verdict.cells : [];
  const advice = `To find a mistyped ${rules?.cages?.length ? 'cage' : 'clue'}, use nonet check.\n`;
  return {
    text: `${drawnGrid(view, { givens, rules, marked })}${line}${advice}\n`,
    improper: true,
  };
}

function solvedVariant(view: View, givens: Grid, rules: Rules): Result {
  const verdict = engineFor(rules).verdictOf(givens);
  const { status } = verdict;
  const solution = status === 'unique' ? verdict.solution : undefined;
  const text =
    view.form === 'json'
      ? jsonLine({
          ...recordOf(givens, rules),
          status,
          solution: solution && gridStringOf(solution),
        })
      : `${solution ? lineOf(solution, rules) : status}\n`;
  return { text, improper: !solution };
}

export async function loadWork(view: View): Promise<Work<GridBatch>> {
  return (batch) => {
    const { cells, rules } = batch;
    const unsettled = (givens: Grid): string => unsettledText(view, givens, rules);
    if (view.form === 'drawn')
      return joined(gridsOf(batch), (givens) => drawn(view, givens, rules), unsettled);
    if (rules)
      return joined(gridsOf(batch), (givens) => solvedVariant(view, givens, rules), unsettled);
    return solvedText(cells, view.form);
  };
}

interface Options extends ParallelOptions, VariantOptions, LabOptions {
  readonly algorithm?: string;
}

function solveFast(sources: readonly Source[], view: View, threads?: number): Promise<void> {
  return printAll({
    name: 'solve',
    loadWork,
    settings: view,
    batches: (size) => gridBatches(sources, size),
    expectedMs: likelyCount(sources) * LEAST_MS,
    threads,
  });
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const view = viewOf(options);
  // Wrong options are refused before anyone has typed nine rows.
  const solve =
    options.algorithm === undefined
      ? (sources: readonly Source[]) => solveFast(sources, view, options.jobs)
      : (await import('./solve-with.ts')).solverWith(options.algorithm, view, options);
  if (inputs.length > 0 || !isTerminal('stdin')) return solve(sourcesOf(inputs, options));

  const typed = await (await import('../input/typed-rows.ts')).askForRows(view);
  if (typed === undefined) return;
  await solve(sourcesOf([typed], options));
  if (process.exitCode !== IMPROPER) return;
  const variant = options.variant ? ` --variant ${options.variant}` : '';
  process.stderr.write(`To check it without typing it again:\nnonet check ${typed}${variant}\n`);
}
