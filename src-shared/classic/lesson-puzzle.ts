import { taughtBy, type Skill } from '../course/lessons.ts';
import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import { explain } from '../logic/explain.ts';
import { hardestAmong } from '../logic/hardest.ts';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import { filledCount, type Grid, type Puzzle } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { TECHNIQUES, type TechniqueId } from '../puzzle/techniques.ts';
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

/**
 * How far a puzzle is from having the technique as its hardest step: the blanks that are left at
 * each step that is harder or not yet taught. Infinity if it does not use the technique.
 */
function excessOf(givens: Grid, technique: TechniqueId): number {
  const { level } = TECHNIQUES[technique];
  const met: { step: Step; blanks: number }[] = [];
  let position = candidateGridOf(CLASSIC, givens, { unique: true });
  for (const { position: before, step } of stepsBeyondSingles(CLASSIC, givens, level)) {
    met.push({ step, blanks: CELLS.length - filledCount(before.grid) });
    position = afterStep(CLASSIC, before, step);
  }
  if (met.every(({ step }) => step.technique !== technique)) return Infinity;
  const taught = taughtBy(technique);
  const isTooHard = (step: Step): boolean =>
    !taught.includes(step.technique) ||
    hardestAmong(CLASSIC, [technique, step.technique]) !== technique;
  const placed = explain(CLASSIC, position, 'medium').steps.flatMap((step) => step.placements);
  const unsolved = CELLS.length - filledCount(position.grid) - placed.length;
  return met.reduce((sum, { step, blanks }) => sum + (isTooHard(step) ? blanks : 0), unsolved);
}

/** Adds the clues that take harder steps away and leave the technique's own. */
function eased(puzzle: Puzzle, technique: TechniqueId, random: Random): Grid | undefined {
  let { givens } = puzzle;
  let excess = excessOf(givens, technique);
  for (const cell of shuffled(CELLS, random)) {
    if (excess === 0) break;
    if (givens[cell]) continue;
    const more = givens.with(cell, puzzle.solution[cell]);
    const left = excessOf(more, technique);
    if (left < excess) [givens, excess] = [more, left];
  }
  return excess === 0 ? givens : undefined;
}

/** A puzzle whose hardest step is this one, and that needs nothing from a later lesson. */
export function lessonPuzzle(skill: Skill, seed: Seed): Grid {
  const random = createRandom(`${skill} ${seed}`);
  for (let attempt = 0; ; attempt++) {
    const request = { level: 'any', seed: `${seed} ${attempt}` } as const;
    const givens = isSingle(skill)
      ? singlesPuzzle(skill, random)
      : eased(generate({ ...request, technique: skill }), skill, random);
    if (givens) return givens;
  }
}
