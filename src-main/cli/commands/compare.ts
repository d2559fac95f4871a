import { engineFor } from '../../../src-shared/engines.ts';
import {
  comparing,
  unstarted,
  type Comparison,
  type Trial,
} from '../../../src-shared/lab/compare.ts';
import { csvHeader, csvRow } from '../../../src-shared/lab/csv.ts';
import { ALGORITHM_IDS, type AlgorithmId } from '../../../src-shared/lab/ids.ts';
import { PUZZLES_PER_LEVEL, seedOfPuzzle } from '../../../src-shared/lab/level-puzzles.ts';
import { overall } from '../../../src-shared/lab/overall.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import { sourcesOf, type Source } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printMessage } from '../output/print.ts';
import { startProgress, type Progress } from '../output/progress.ts';
import { usageError } from '../output/usage-error.ts';
import { jsonLine, viewOf, type View, type ViewOptions } from '../output/view.ts';
import {
  columnsOf,
  cutOffNote,
  levelTables,
  tableHeading,
  tableLine,
  type LevelRow,
} from '../results/comparison-text.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { verdictSentence } from '../results/verdict-text.ts';
import { algorithmOf, classicPuzzlesIn, setupIn, type LabOptions } from './lab-options.ts';
import { chosen } from './options.ts';

interface Options extends ViewOptions, VariantOptions, LabOptions {
  readonly algorithm?: string;
  readonly runs: number;
  readonly levels?: string;
  readonly count?: number;
  readonly csv?: boolean;
}

interface Study {
  readonly algorithms: readonly AlgorithmId[];
  readonly trial: Omit<Trial, 'puzzle' | 'algorithm'>;
  readonly view: View;
  readonly form: View['form'] | 'csv';
  readonly progress: Progress;
}

const engine = engineFor(CLASSIC_RULES);

/** `shareAt` tells how far along the whole work is when a share of this trial is done. */
function compared(
  trial: Trial,
  progress: Progress,
  shareAt: (part: number) => number | undefined,
): Comparison {
  let row = unstarted(trial);
  for (const next of comparing(trial, () => performance.now())) {
    progress.advance(row.cancelled - next.cancelled, shareAt(1 - next.cancelled / trial.runs));
    row = next;
  }
  return row;
}

async function comparePuzzles(sources: readonly Source[], study: Study): Promise<void> {
  const { algorithms, trial, view, form, progress } = study;
  if (form === 'csv') await print(`${csvHeader().join()}\n`);
  let passed = 0;
  for await (const { givens, share } of classicPuzzlesIn(sources)) {
    const puzzle = gridStringOf(givens);
    const { status } = engine.verdictOf(givens);
    if (status !== 'unique') {
      raiseExitStatus(IMPROPER);
      printMessage(`${puzzle}: ${verdictSentence(givens, status)}`);
    }
    if (form === 'drawn') await print(`${drawnGrid(view, { givens })}${tableHeading(view)}`);
    const rows: Comparison[] = [];
    for (const [nth, algorithm] of algorithms.entries()) {
      const shareAt = (part: number): number | undefined =>
        share && passed + ((share - passed) * (nth + part)) / algorithms.length;
      const row =
        status === 'conflict'
          ? unstarted({ puzzle, algorithm, runs: 0 })
          : compared({ ...trial, puzzle, algorithm }, progress, shareAt);
      rows.push(row);
      if (form === 'json') await print(jsonLine({ ...row, status }));
      else if (form === 'csv') await print(`${csvRow(row).join()}\n`);
      else if (form === 'drawn') await print(tableLine(row));
      else await print(`${[puzzle, ...columnsOf(row)].join('\t')}\n`);
    }
    if (form === 'drawn') await print(`${cutOffNote(rows)}\n`);
    passed = share ?? 0;
  }
}

async function compareLevels(levels: readonly Level[], count: number, study: Study): Promise<void> {
  const { algorithms, trial, view, form, progress } = study;
  const generator = await engine.loadGenerator();
  if (form === 'csv') await print(`${csvHeader(['level']).join()}\n`);
  const rows: LevelRow[] = [];
  for (const level of levels) {
    const puzzles = Array.from({ length: count }, (_, index) =>
      gridStringOf(
        generator.generate({ level, seed: seedOfPuzzle(trial.seed, level, index + 1) }).givens,
      ),
    );
    for (const algorithm of algorithms) {
      const trials = puzzles.map((puzzle, nth) => {
        const shareAt = (part: number): number =>
          (rows.length + (nth + part) / count) / (levels.length * algorithms.length);
        return compared({ ...trial, puzzle, algorithm }, progress, shareAt);
      });
      const row = { level, algorithm, ...overall(trials) };
      rows.push(row);
      if (form === 'json') await print(jsonLine({ ...row, puzzles }));
      else if (form === 'csv')
        await print(`${csvRow({ ...row, puzzle: '', solution: null }, [level]).join()}\n`);
      else if (form === 'lines') await print(`${[level, ...columnsOf(row)].join('\t')}\n`);
    }
  }
  if (form === 'drawn') await print(levelTables(view, rows));
}

function usageFault(
  inputs: readonly string[],
  { csv, json, levels, count }: Options,
): string | undefined {
  if (csv && json) return 'Choose --csv or --json, not both.';
  if (levels !== undefined && inputs.length > 0)
    return '--levels makes its own puzzles. Give it or an input, not both.';
  return count !== undefined && levels === undefined ? '--count goes with --levels.' : undefined;
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const fault = usageFault(inputs, options);
  if (fault) throw usageError(fault);
  const view = viewOf(options);
  const study: Study = {
    algorithms: options.algorithm?.split(',').map(algorithmOf) ?? ALGORITHM_IDS,
    trial: { ...setupIn(options), runs: options.runs },
    view,
    form: options.csv ? 'csv' : view.form,
    progress: startProgress('run'),
  };
  const levels = options.levels?.split(',').map((word) => chosen('level', word.trim(), LEVELS));
  if (levels) await compareLevels([...new Set(levels)], options.count ?? PUZZLES_PER_LEVEL, study);
  else await comparePuzzles(sourcesOf(inputs, options), study);
  study.progress.finish();
}
