import { Failure } from '../../failure.ts';
import { explain } from '../../logic/explain.ts';
import { levelOf } from '../../logic/level.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import type { Generated, PuzzleGenerator } from '../../puzzle/engine.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { recipeOf, type Recipe } from '../../puzzle/kinds.ts';
import { layoutOf, type Layout } from '../../puzzle/layout.ts';
import { type AskedLevel, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { rulesProblems } from '../../puzzle/rules-problems.ts';
import type { Rules } from '../../puzzle/rules.ts';
import { techniqueLevel } from '../../puzzle/techniques.ts';
import { createRandom, shuffled, type Random } from '../../random.ts';
import { rulesProblemMessage } from '../../text/kinds.ts';
import { message } from '../../text/message.ts';
import { tooRareMessage } from '../../text/too-rare.ts';
import { solverOf } from '../solver/solver.ts';
import { ClueRemover } from './clue-remover.ts';
import { killerOn } from './killer.ts';
import { randomRegions } from './regions.ts';
import { checkRequest } from './request.ts';

/** In guesses, for each cell of a 9×9. A filling that takes more is quicker begun again. */
const FILL_BUDGET = 3;

/** Filling a grid costs more than an attempt at its clues, so each gets several. */
const attemptsFor = (size: number): number => (size > 6 ? 16 : 80);

/** Grids to try before giving up. Work is counted, not time, so a seed means the same everywhere. */
const gridsFor = (size: number): number => Math.min(Math.ceil(1e9 / size ** 7), 2500) + 20;

/** Caging a small grid costs far more than finding its clues, so fewer are tried. */
const MOST_GRIDS_CAGED = 400;

/** The houses alone. A Killer gets its cages once the grid is full. */
function layoutFor(kind: Recipe & Rules, random: Random): Layout {
  const { size, jigsaw, regions, diagonals, windows } = kind;
  const rules = {
    size,
    ...(regions && { regions }),
    ...(diagonals && { diagonals }),
    ...(windows && { windows }),
  };
  return layoutOf(jigsaw ? { ...rules, regions: randomRegions(size, 3 * size, random) } : rules);
}

/** Digits are interchangeable, so any order in one house leads to a solution if there is one. */
function withOneHouse({ cells, houses, digits }: Layout, random: Random): Grid {
  const grid = new Uint8Array(cells.length);
  shuffled(digits, random).forEach(
    (digit, slot) => (grid[houses[houses.length - 1][slot]] = digit),
  );
  return grid;
}

function suits(layout: Layout, givens: Grid, { level, technique }: PuzzleRequest): boolean {
  const killer = Boolean(layout.rules.cages);
  // In a large house the deducer finds subsets that are too large for the ladder.
  if (
    !killer &&
    layout.size > 9 &&
    (level === 'hard' || level === 'expert') &&
    levelOf(layout, givens, level) !== level
  )
    return false;
  if (!technique) return true;
  const position = candidateGridOf(layout, givens, { unique: true });
  const { steps } = explain(layout, position, techniqueLevel(technique, killer));
  return steps.some((step) => step.technique === technique);
}

function* puzzlesOn(
  layout: Layout,
  solution: Grid,
  request: PuzzleRequest,
  random: Random,
): Iterable<{ layout: Layout; givens: Grid }> {
  const remover = new ClueRemover(layout, solution, request);
  for (let attempt = 0; attempt < attemptsFor(layout.size); attempt++) {
    const givens = remover.attempt(random);
    if (givens) yield { layout, givens };
  }
}

function generate<Asked extends AskedLevel>(
  kind: Recipe & Rules,
  request: PuzzleRequest<Asked>,
): Generated<Asked> {
  const { level, seed } = request;
  const [problem] = rulesProblems(kind).filter((one) => !kind.jigsaw || one.kind !== 'no-boxes');
  if (problem) throw new Failure('invalid', rulesProblemMessage(problem));
  const recipe = { ...recipeOf(kind), ...kind };
  checkRequest(recipe, request);
  const random = createRandom(`${level} ${seed}`);
  const cellCount = kind.size ** 2;
  const budget = FILL_BUDGET * cellCount * Math.max(1, (kind.size / 9) ** 4);
  let caged = 0;
  for (let nth = 1; nth <= gridsFor(kind.size) && caged < MOST_GRIDS_CAGED; nth++) {
    const layout = layoutFor(kind, random);
    // Regions that were given cannot be replaced, so they get more and more time.
    const tries = kind.jigsaw ? 1 : nth;
    const filled = solverOf(layout).solve(withOneHouse(layout, random), 1, {
      random,
      budget: budget * tries,
    });
    if (filled?.length === 0 && !kind.jigsaw)
      throw new Failure('invalid', message('kind.noSolution'));
    if (!filled?.length) continue;
    const [solution] = filled;
    if (recipe.killer) caged++;
    const attempts = recipe.killer
      ? [killerOn(layout, solution, request, random)]
      : puzzlesOn(layout, solution, request, random);
    for (const made of attempts) {
      if (made && suits(made.layout, made.givens, request))
        return { rules: made.layout.rules, givens: made.givens, solution, level };
    }
  }
  throw new Failure('budget', tooRareMessage(request, cellCount * 0.4));
}

/** For a recipe, whose jigsaws each get new regions, or for rules, whose regions stay. Cages are always new. */
export const generatorOf = (kind: Recipe & Rules): PuzzleGenerator => ({
  generate: (request) => generate(kind, request),
  dailyPuzzle: (date, level) => generate(kind, { level, seed: `daily ${date}` }),
});
