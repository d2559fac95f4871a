import { CELLS } from '../../../src-shared/classic/cells.ts';
import { verdictOf } from '../../../src-shared/classic/solver/verdict.ts';
import { candidatesIn, digitsIn } from '../../../src-shared/formats/position.ts';
import type { ReadPuzzle } from '../../../src-shared/formats/reading.ts';
import { explain, usesOf } from '../../../src-shared/logic/explain.ts';
import type { CandidateGrid } from '../../../src-shared/puzzle/candidate-grid.ts';
import { hasDigit } from '../../../src-shared/puzzle/candidates.ts';
import { repeatedCells, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { cellName, CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { TECHNIQUE_IDS, type TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { listed } from '../../../src-shared/wording.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { explainText, type ExplainResult } from '../results/explain-text.ts';
import { puzzlesIn } from '../input/readings.ts';
import { chosen } from './options.ts';
import { print } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { sourcesOf } from '../input/sources.ts';
import { verdictSentence } from '../results/verdict-text.ts';
import { viewOf, type ViewOptions } from '../output/view.ts';

interface Options extends ViewOptions {
  readonly technique?: string;
}

/** Logic that starts from a wrong digit, or without a true candidate, would teach nonsense. */
function mistakeIn({ grid, candidates }: CandidateGrid, solution?: Grid): string | undefined {
  const wrong = solution
    ? CELLS.filter((cell) => grid[cell] !== 0 && grid[cell] !== solution[cell])
    : repeatedCells(CLASSIC, grid);
  if (wrong.length > 0)
    return `The saved digits have a mistake: ${listed(wrong.map((cell) => cellName(CLASSIC, cell)))}.`;
  if (!solution) return undefined;
  const lacking = CELLS.filter(
    (cell) => !grid[cell] && !hasDigit(candidates[cell], solution[cell]),
  );
  if (lacking.length === 0) return undefined;
  return `The pencil marks leave out the right digit in ${listed(lacking.map((cell) => cellName(CLASSIC, cell)))}.`;
}

function accountOf(puzzle: ReadPuzzle, technique?: TechniqueId): ExplainResult {
  const { givens } = puzzle;
  const verdict = verdictOf(givens);
  const { status } = verdict;
  const unique = status === 'unique';
  const grid = digitsIn(puzzle);
  const position = { grid, candidates: candidatesIn(puzzle), unique };
  const fault = unique ? undefined : verdictSentence(givens, status);
  const unexplained = { givens, grid, status, technique, fault, steps: [], solved: false };
  if (status === 'conflict' || status === 'unsolvable') return unexplained;

  const mistake = mistakeIn(position, unique ? verdict.solution : undefined);
  if (mistake) return { ...unexplained, fault: mistake };
  // No logic can finish a puzzle with several solutions, so the slow search for chains is spared.
  if (!technique)
    return { ...unexplained, ...explain(CLASSIC, position, unique ? 'evil' : 'expert') };
  return { ...unexplained, steps: usesOf(CLASSIC, position, technique), solved: !grid.includes(0) };
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const technique =
    options.technique === undefined
      ? undefined
      : chosen('technique', options.technique, TECHNIQUE_IDS);
  const view = viewOf(options);
  const sources = sourcesOf(inputs);
  const progress = startProgress();
  for await (const puzzle of puzzlesIn(sources)) {
    const result = accountOf(puzzle, technique);
    if (result.fault) raiseExitStatus(IMPROPER);
    await print(explainText(view, result));
    progress.advance(1, puzzle.share);
  }
  progress.finish();
}
