import { generatorFor } from '../../../src-shared/engines.ts';
import { lineOf, recordOf } from '../../../src-shared/formats/record-line.ts';
import type { Generated } from '../../../src-shared/puzzle/engine.ts';
import { filledCount, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { Recipe } from '../../../src-shared/puzzle/kinds.ts';
import type { AskedLevel, PuzzleRequest } from '../../../src-shared/puzzle/puzzle-request.ts';
import { techniqueLevel } from '../../../src-shared/puzzle/techniques.ts';
import { capitalised, counted } from '../../../src-shared/text/wording.ts';
import { jsonLine, paint, viewOf, type View } from '../output/view.ts';
import { batchResultOf, type Batch, type Work } from '../parallel/job.ts';
import { printAll, type ParallelOptions } from '../parallel/print-all.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { freshSeed, techniqueNamed } from './options.ts';
import { recipeIn, usualLevelOf, type RecipeOptions } from './recipe.ts';

interface Options
  extends ParallelOptions, RecipeOptions, Pick<PuzzleRequest, 'clues' | 'symmetry'> {
  readonly level?: AskedLevel;
  readonly count: number;
  readonly seed?: string;
  readonly technique?: string;
}

interface GenerateSettings {
  readonly view: View;
  readonly recipe: Recipe;
  readonly request: PuzzleRequest;
}

interface PuzzleNumbers extends Batch {
  readonly first: number;
}

const LEAST_MS: Readonly<Record<AskedLevel, number>> = {
  any: 0.1,
  easy: 0.3,
  medium: 0.5,
  hard: 2,
  expert: 2,
  evil: 5,
};

function puzzleText(view: View, { givens, rules, solution, level }: Generated): string {
  if (view.form === 'lines') return `${lineOf(givens, rules)}\n`;
  if (view.form === 'json')
    return jsonLine({ ...recordOf(givens, rules), solution: gridStringOf(solution), level });
  const name = paint(view, 'strong', level === 'any' ? 'Ungraded' : capitalised(level));
  const clues = filledCount(givens);
  const parts = [
    ...(rules.cages ? [counted(rules.cages.length, 'cage')] : []),
    ...(clues > 0 ? [counted(clues, 'clue')] : []),
  ];
  return `${drawnGrid(view, { givens, rules })}${name}, ${parts.join(' and ')}.\n\n`;
}

export async function loadWork({
  view,
  recipe,
  request,
}: GenerateSettings): Promise<Work<PuzzleNumbers>> {
  const generator = await generatorFor(recipe);
  return ({ first, count }) => {
    // Each puzzle has its own seed, so that it is the same whichever thread makes it.
    const seeds = Array.from({ length: count }, (_, offset) => `${request.seed}:${first + offset}`);
    return batchResultOf(seeds, (seed) => ({
      text: puzzleText(view, generator.generate({ ...request, seed })),
    }));
  };
}

function* numbersUpTo(total: number, size: () => number): Generator<PuzzleNumbers> {
  for (let first = 0; first < total;) {
    const count = Math.min(size(), total - first);
    yield { first, count, share: (first + count) / total };
    first += count;
  }
}

export function run(_inputs: readonly string[], options: Options): Promise<void> {
  const { count, clues, symmetry, seed = freshSeed() } = options;
  const recipe = recipeIn(options);
  const technique = techniqueNamed(options.technique);
  const level =
    options.level ??
    (technique ? techniqueLevel(technique, Boolean(recipe.killer)) : usualLevelOf(recipe));
  const request = { level, seed, clues, symmetry, technique };
  return printAll({
    name: 'generate',
    loadWork,
    settings: { view: viewOf(options), recipe, request },
    batches: (batchSize) => numbersUpTo(count, batchSize),
    expectedMs: count * LEAST_MS[level],
    threads: options.jobs,
    mayStall: technique !== undefined || clues !== undefined || recipe.size > 9,
  });
}
