import { describe, expect, it } from 'vitest';
import { taughtBy } from '../course/lessons.ts';
import { hardestIn } from '../logic/hardest.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import { explain } from '../logic/explain.ts';
import { easiestStep } from '../logic/ladder.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { hasDigit } from '../puzzle/candidates.ts';
import { filledCount } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { TECHNIQUE_IDS, TECHNIQUES } from '../puzzle/techniques.ts';
import { lessonPuzzle } from './lesson-puzzle.ts';
import { CELLS } from './cells.ts';
import { practicePosition } from './practice.ts';
import { workedExample } from './worked-example.ts';
import { solutionOf } from './testing/puzzles.ts';

describe('practicePosition', () => {
  it.each(TECHNIQUE_IDS)('makes %s the next step of a proper puzzle', (technique) => {
    const { givens, position, step } = practicePosition(technique, 1);
    const solution = solutionOf(givens);
    const isTrue = (cell: number) =>
      position.grid[cell]
        ? position.grid[cell] === solution[cell]
        : !givens[cell] && hasDigit(position.candidates[cell], solution[cell]);
    expect(CELLS.every(isTrue)).toBe(true);
    expect(step.technique).toBe(technique);
    const below = LEVELS.at(LEVELS.indexOf(TECHNIQUES[technique].level) - 1);
    if (below !== 'evil') expect(explain(CLASSIC, position, below).steps).toEqual([]);
    expect(easiestStep(new SolvingState(CLASSIC, position))).toEqual(step);

    const example = workedExample({ rules: CLASSIC.rules, givens, position, step });
    const answers = solutionOf(example.givens);
    expect(example.step.technique).toBe(technique);
    expect(example.step.eliminations.filter(({ cell, digit }) => answers[cell] === digit)).toEqual(
      [],
    );
  });

  it('is the same for the same seed, and no rearrangement of another seed’s', () => {
    expect(practicePosition('xy-wing', 1)).toEqual(practicePosition('xy-wing', 1));
    // No transform changes how many clues each digit and each box has.
    const shapeOf = (givens) =>
      [
        CLASSIC.digits.map((digit) => givens.filter((clue) => clue === digit).length).sort(),
        CLASSIC.houses
          .slice(18)
          .map((box) => box.filter((cell) => givens[cell]).length)
          .sort(),
      ].join();
    const shapes = CELLS.slice(0, 20).map((seed) =>
      shapeOf(practicePosition('xy-wing', seed).givens),
    );
    expect(new Set(shapes).size).toBeGreaterThan(15);
  });
});

it('a worked example has the digits and the direction that its lesson speaks of', () => {
  for (const seed of [1, 2, 3]) {
    const evidenceOf = (id) => workedExample(practicePosition(id, seed)).step.evidence;
    expect(evidenceOf('naked-pair').digits).toEqual([1, 2]);
    expect(evidenceOf('xy-wing').digit).toBe(3);
    expect(CLASSIC.kindOf(evidenceOf('pointing').cover)).toBe('row');
  }
});

describe('lessonPuzzle', () => {
  const stepsOf = (givens) =>
    explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true })).steps;

  it.each([
    ...['full-house', 'hidden-single', 'naked-single', 'pointing', 'claiming', 'naked-pair'],
    ...['hidden-quad', 'skyscraper', 'xy-wing', 'unique-rectangle-1', 'aic'],
  ])('has %s as its hardest step, and nothing that is taught later', (technique) => {
    const givens = lessonPuzzle(technique, 1);
    const used = stepsOf(givens).map((step) => step.technique);
    expect(filledCount(solutionOf(givens))).toBe(81);
    expect(hardestIn(CLASSIC, givens)).toBe(technique);
    expect(used.filter((id) => !taughtBy(technique).includes(id))).toEqual([]);
  });

  it('needs only boxes to be scanned in the scanning lesson', () => {
    const steps = stepsOf(lessonPuzzle('scanning', 1)).filter(
      ({ technique }) => technique !== 'full-house',
    );
    expect(new Set(steps.map(({ evidence }) => CLASSIC.kindOf(evidence.house)))).toEqual(
      new Set(['box']),
    );
  });
});
