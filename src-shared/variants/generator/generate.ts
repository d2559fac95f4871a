import { Failure } from '../../failure.ts';
import { explain } from '../../logic/explain.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import type { Generated, PuzzleGenerator } from '../../puzzle/engine.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { recipeOf, type Recipe } from '../../puzzle/kinds.ts';
import { layoutOf, type Layout } from '../../puzzle/layout.ts';
import { symmetryOf, type Grade, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { rulesProblems } from '../../puzzle/rules-problems.ts';
import type { Rules } from '../../puzzle/rules.ts';
import { createRandom, type Random } from '../../random.ts';
import { rulesProblemMessage } from '../../text/kinds.ts';
import { message } from '../../text/message.ts';
import { rate } from '../rate.ts';
import { solverOf } from '../solver/solver.ts';
import { dig } from './dig.ts';
import { randomRegions } from './regions.ts';
import { checkRequest } from './request.ts';

/** In guesses, for each cell. Regions that take more to fill are quicker replaced. */
const FILL_BUDGET = 10;

/** Attempts before giving up. Work is counted, not time, so a seed means the same everywhere. */
const attemptsFor = (size: number): number => Math.ceil(2e8 / size ** 5) + 100;

function layoutFor({ jigsaw, ...rules }: Recipe & Rules, random: Random): Layout {
  const { size } = rules;
  return layoutOf(jigsaw ? { ...rules, regions: randomRegions(size, 3 * size, random) } : rules);
}

function hasSteps(layout: Layout, givens: Grid, { level, technique }: PuzzleRequest): boolean {
  // Evil takes in the puzzles that logic cannot finish, and hints would run out on those.
  if (level === 'evil' && rate(layout, givens).rating === null) return false;
  if (!technique) return true;
  const { steps } = explain(layout, candidateGridOf(layout, givens, { unique: true }));
  return steps.some((step) => step.technique === technique);
}

function generate<Asked extends Grade>(
  kind: Recipe & Rules,
  request: PuzzleRequest<Asked>,
): Generated<Asked> {
  const { level, seed, clues, technique } = request;
  const [problem] = rulesProblems(kind).filter((one) => !kind.jigsaw || one.kind !== 'no-boxes');
  if (problem) throw new Failure('invalid', rulesProblemMessage(problem));
  checkRequest({ ...recipeOf(kind), ...kind }, request);
  const random = createRandom(`${level} ${seed}`);
  const empty = new Uint8Array(kind.size ** 2);
  let layout: Layout | undefined;
  for (let attempt = attemptsFor(kind.size); attempt > 0; attempt--) {
    const tried: Layout = layout ?? layoutFor(kind, random);
    const filled = solverOf(tried).solve(empty, 1, { random, budget: FILL_BUDGET * empty.length });
    if (filled?.length === 0 && !kind.jigsaw)
      throw new Failure('invalid', message('kind.noSolution'));
    if (!filled?.length) continue;
    layout = tried;
    const [solution] = filled;
    const givens = dig(layout, solution, request, random);
    if (givens && hasSteps(layout, givens, request))
      return { rules: layout.rules, givens, solution, level };
  }
  throw new Failure(
    'budget',
    message('generator.tooRare', {
      level,
      clues: clues ?? 0,
      symmetry: symmetryOf(request),
      needs: technique ? 'technique' : 'nothing',
      technique: technique ? message(`technique.${technique}`) : '',
      remedy: clues === undefined ? 'seed' : clues > empty.length * 0.4 ? 'fewer' : 'more',
    }),
  );
}

/** For a recipe, whose jigsaws each get new regions, or for rules, whose regions stay. */
export const generatorOf = (kind: Recipe & Rules): PuzzleGenerator => ({
  generate: (request) => generate(kind, request),
  dailyPuzzle: (date, level) => generate(kind, { level, seed: `daily ${date}` }),
});
