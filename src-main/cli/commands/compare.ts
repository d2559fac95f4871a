import { engineFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import {
  comparing,
  outcomeText,
  type Comparison,
  type Measure,
} from '../../../src-shared/lab/compare.ts';
import { CSV_HEADER, csvLine } from '../../../src-shared/lab/csv.ts';
import {
  ALGORITHM_IDS,
  algorithmNamed,
  DEFAULT_BUDGET,
  type AlgorithmId,
  type Order,
} from '../../../src-shared/lab/ids.ts';
import { gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { recipeOf } from '../../../src-shared/puzzle/kinds.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import { kindName } from '../../../src-shared/text/kinds.ts';
import { verbatim } from '../../../src-shared/text/message.ts';
import { puzzlesIn } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { english } from '../output/english.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printError, printMessage } from '../output/print.ts';
import { startProgress, type Progress } from '../output/progress.ts';
import { jsonLine, paint, viewOf, type ViewOptions } from '../output/view.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { verdictSentence } from '../results/verdict-text.ts';
import { unknownChoice } from './options.ts';

interface Options extends ViewOptions, VariantOptions {
  readonly algorithm?: string;
  readonly order: Order;
  readonly runs: number;
  readonly seed: string;
  readonly maxNodes?: number;
  readonly csv?: boolean;
}

const engine = engineFor(CLASSIC_RULES);

function algorithmsIn(list?: string): readonly AlgorithmId[] {
  if (list === undefined) return ALGORITHM_IDS;
  return list.split(',').map((word) => {
    const algorithm = algorithmNamed(word);
    if (!algorithm) throw unknownChoice('algorithm', word, ALGORITHM_IDS);
    return algorithm;
  });
}

const NOTHING = { mean: 0, sd: 0 };

/** The row of a puzzle with repeated clues, on which no search is run. */
const refused = (puzzle: GridString, algorithm: AlgorithmId): Comparison => ({
  puzzle,
  algorithm,
  runs: 0,
  solved: 0,
  impossible: 0,
  cutOff: 0,
  cancelled: 0,
  solution: null,
  nodes: NOTHING,
  backtracks: NOTHING,
  ms: NOTHING,
  lowerBound: true,
});

function compared(
  puzzle: GridString,
  algorithm: AlgorithmId,
  { order, runs, seed, maxNodes: budget = DEFAULT_BUDGET }: Options,
  progress: Progress,
): Comparison {
  let row = refused(puzzle, algorithm);
  let ended = 0;
  const trial = { puzzle, algorithm, order, runs, seed, budget };
  for (row of comparing(trial, () => performance.now())) {
    progress.advance(runs - row.cancelled - ended, 1 - row.cancelled / runs);
    ended = runs - row.cancelled;
  }
  return row;
}

function figure(row: Comparison, measure: Measure): string {
  if (row.runs === 0) return '-';
  const { mean, sd } = row[measure];
  const [scale, unit] = mean >= 1e9 ? [1e9, 'G'] : mean >= 1e6 ? [1e6, 'M'] : [1, ''];
  const decimals = (unit || measure === 'ms') && mean / scale < 100 ? 2 : 0;
  const text = (value: number): string => (value / scale).toFixed(decimals) + unit;
  if (row.lowerBound) return `≥ ${text(mean)}`;
  return row.runs > 1 ? `${text(mean)} ± ${text(sd)}` : text(mean);
}

const HEADINGS = ['Algorithm', 'Nodes', 'Backtracks', 'Time (ms)', 'Runs'];

const columnsOf = (row: Comparison): string[] => [
  row.algorithm,
  figure(row, 'nodes'),
  figure(row, 'backtracks'),
  figure(row, 'ms'),
  outcomeText(row) || 'refused',
];

function tableLine([name, nodes, backtracks, time, outcome]: readonly string[]): string {
  const figures = [nodes, backtracks, time].map((text) => text.padStart(16)).join(' ');
  return `${name.padEnd(16)} ${figures}  ${outcome}`;
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  if (options.csv && options.json)
    throw new Failure('invalid', verbatim('Choose --csv or --json, not both.'));
  const algorithms = algorithmsIn(options.algorithm);
  const view = viewOf(options);
  const form = options.csv ? 'csv' : view.form;
  const sources = sourcesOf(inputs, options);
  const progress = startProgress('run');
  if (form === 'csv') await print(`${CSV_HEADER}\n`);

  for await (const { givens, rules, line } of puzzlesIn(sources)) {
    if (rules) {
      const kind = await english(kindName(recipeOf(rules)));
      printError(
        `The puzzle on line ${line} is of another kind, ${kind}. compare takes only classic 9×9.`,
      );
      continue;
    }
    const puzzle = gridStringOf(givens);
    const { status } = engine.verdictOf(givens);
    if (status !== 'unique') {
      raiseExitStatus(IMPROPER);
      printMessage(`${puzzle}: ${verdictSentence(givens, status)}`);
    }
    if (form === 'drawn') {
      await print(`${drawnGrid(view, { givens })}${paint(view, 'strong', tableLine(HEADINGS))}\n`);
    }
    for (const algorithm of algorithms) {
      const row =
        status === 'conflict'
          ? refused(puzzle, algorithm)
          : compared(puzzle, algorithm, options, progress);
      if (form === 'json') await print(jsonLine({ ...row, status }));
      else if (form === 'csv') await print(`${csvLine(row)}\n`);
      else if (form === 'drawn') await print(`${tableLine(columnsOf(row))}\n`);
      else await print(`${[puzzle, ...columnsOf(row)].join('\t')}\n`);
    }
    if (form === 'drawn') await print('\n');
  }
  progress.finish();
}
