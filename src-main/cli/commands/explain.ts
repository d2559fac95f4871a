import { engineFor } from '../../../src-shared/engines.ts';
import { candidatesIn, digitsIn } from '../../../src-shared/formats/position.ts';
import type { ReadPuzzle } from '../../../src-shared/formats/reading.ts';
import type { CandidateGrid } from '../../../src-shared/puzzle/candidate-grid.ts';
import { hasDigit } from '../../../src-shared/puzzle/candidates.ts';
import { repeatedCells, type Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { puzzlesIn } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { cellList, viewOf, type ViewOptions } from '../output/view.ts';
import { explainText, type ExplainResult } from '../results/explain-text.ts';
import { ifSettled } from '../results/unsettled.ts';
import { verdictSentence } from '../results/verdict-text.ts';
import { techniqueNamed } from './options.ts';

interface Options extends ViewOptions, VariantOptions {
  readonly technique?: string;
}

/** Logic that starts from a wrong digit, or without a true candidate, would teach nonsense. */
function mistakeIn(
  layout: Layout,
  { grid, candidates }: CandidateGrid,
  solution?: Grid,
): string | undefined {
  const wrong = solution
    ? layout.cells.filter((cell) => grid[cell] !== 0 && grid[cell] !== solution[cell])
    : repeatedCells(layout, grid);
  if (wrong.length > 0) return `There is a wrong answer in ${cellList(layout, wrong)}.`;
  if (!solution) return undefined;
  const lacking = layout.cells.filter(
    (cell) => !grid[cell] && !hasDigit(candidates[cell], solution[cell]),
  );
  if (lacking.length === 0) return undefined;
  return `The notes leave out the right digit in ${cellList(layout, lacking)}.`;
}

async function explainPuzzle(puzzle: ReadPuzzle, technique?: TechniqueId): Promise<ExplainResult> {
  const { givens, rules } = puzzle;
  const engine = engineFor(rules ?? CLASSIC_RULES);
  const { layout } = engine;
  const verdict = engine.verdictOf(givens);
  const { status } = verdict;
  const unique = status === 'unique';
  const grid = digitsIn(puzzle);
  const position = { grid, candidates: candidatesIn(puzzle), unique };
  const fault = unique ? undefined : verdictSentence(givens, status, rules);
  const unexplained = { layout, givens, grid, status, technique, fault, steps: [], solved: false };
  if (status === 'conflict' || status === 'unsolvable') return unexplained;

  const mistake = mistakeIn(layout, position, unique ? verdict.solution : undefined);
  if (mistake) return { ...unexplained, fault: mistake };
  const logic = await engine.loadLogic();
  // No logic can finish a puzzle with several solutions, so the slow search for chains is spared.
  if (!technique) return { ...unexplained, ...logic.explain(position, unique ? 'evil' : 'expert') };
  return { ...unexplained, steps: logic.usesOf(position, technique), solved: !grid.includes(0) };
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const technique = techniqueNamed(options.technique);
  const view = viewOf(options);
  const sources = sourcesOf(inputs, options);
  const progress = startProgress();
  for await (const puzzle of puzzlesIn(sources)) {
    const result = await ifSettled(view, puzzle, explainPuzzle(puzzle, technique));
    if (result?.fault) raiseExitStatus(IMPROPER);
    if (result) await print(explainText(view, result));
    progress.advance(1, puzzle.share);
  }
  progress.finish();
}
