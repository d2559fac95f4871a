import { eased, harderThan } from '../course/easing.ts';
import { taughtBy, type Skill } from '../course/lessons.ts';
import { explain } from '../logic/explain.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import { filledCount, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import { createRandom, shuffled, type Random, type Seed } from '../random.ts';
import { CELLS } from './cells.ts';
import { generate } from './generator/generate.ts';
import { emptyGrid } from './grid.ts';
import { randomSolution } from './solver/kernel.ts';

/** Singles are told apart by their ratings. The first puzzles have few blanks, so they are short. */
export const SINGLES = {
  'full-house': { rating: 1, blanks: 16 },
  scanning: { rating: 1.2, blanks: 38 },
  'hidden-single': { rating: 1.5, blanks: 44 },
  'naked-single': { rating: 2.3, blanks: 46 },
} as const;

export const isSingle = (skill: Skill): skill is keyof typeof SINGLES => skill in SINGLES;

/** Empties cells while singles up to this one finish the puzzle, which proves it unique too. */
function singlesPuzzle(skill: keyof typeof SINGLES, random: Random): Grid | undefined {
  const { rating, blanks } = SINGLES[skill];
  let givens = randomSolution(emptyGrid(), random);
  for (const cell of shuffled(CELLS, random)) {
    const fewer = givens.with(cell, 0);
    const start = candidateGridOf(CLASSIC, fewer, { unique: false });
    const { steps, solved } = explain(CLASSIC, start, 'medium');
    const hardest = Math.max(...steps.map((step) => step.rating));
    if (!solved || hardest > rating) continue;
    givens = fewer;
    if (hardest === rating && CELLS.length - filledCount(givens) >= blanks) return givens;
  }
  return undefined;
}

/** Puzzles to try before allowing steps that are listed as harder, but were taught earlier. */
const STRICT_ATTEMPTS = 12;

function techniquePuzzle(
  technique: TechniqueId,
  seed: Seed,
  random: Random,
  isStrict: boolean,
): Grid | undefined {
  const [taught, isHarder] = [taughtBy(technique), harderThan(CLASSIC, technique)];
  const puzzle = generate({ level: 'any', seed, technique });
  return eased(
    CLASSIC,
    puzzle,
    technique,
    random,
    (other) => !taught.includes(other) || (isStrict && isHarder(other)),
  );
}

/** A puzzle whose hardest step is this one, and that needs nothing from a later lesson. */
export function lessonPuzzle(skill: Skill, seed: Seed): Grid {
  const random = createRandom(`${skill} ${seed}`);
  for (let attempt = 0; ; attempt++) {
    const givens = isSingle(skill)
      ? singlesPuzzle(skill, random)
      : techniquePuzzle(skill, `${seed} ${attempt}`, random, attempt < STRICT_ATTEMPTS);
    if (givens) return givens;
  }
}
