import { describe, expect, it } from 'vitest';
import { stepsBeyondSingles } from '../logic/beyond-singles.ts';
import { explain } from '../logic/explain.ts';
import { hardestAmong, hardestIn } from '../logic/hardest.ts';
import { LADDER } from '../logic/ladder.ts';
import { levelOf } from '../logic/level.ts';
import { withLength } from '../logic/scale.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { isSound } from '../logic/testing/soundness.ts';
import { candidateGridOf } from '../puzzle/candidate-grid.ts';
import { gridOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { TECHNIQUES } from '../puzzle/techniques.ts';
import { createRandom } from '../random.ts';
import { SAMPLES } from '../testing/samples.ts';
import { practicePosition } from './practice.ts';
import { rate } from './rate.ts';
import { RATING_STAGES } from './rating/stages.ts';
import { minimalPuzzles } from './testing/puzzles.ts';
import { randomTransform, transformed } from './transform.ts';

const puzzles = minimalPuzzles(80, 'rate');

describe('levelOf', () => {
  it('is the level of the hardest row that the explanation needs', () => {
    const levels = puzzles.map(({ givens }) => {
      const { steps } = explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true }));
      const rows = steps.map(({ technique }) => LEVELS.indexOf(TECHNIQUES[technique].level));
      return LEVELS[Math.max(...rows)];
    });
    expect(puzzles.map(({ givens }) => levelOf(CLASSIC, givens))).toEqual(levels);
    expect(new Set(levels)).toEqual(new Set(LEVELS));
  });

  it('gives the next level up for whatever is beyond the ceiling', () => {
    const { givens } = practicePosition('aic', 1);
    const levels = LEVELS.map((ceiling) => levelOf(CLASSIC, givens, ceiling));
    expect(levels).toEqual(['medium', 'hard', 'expert', 'evil', 'evil']);
  });
});

it('the hardest technique is one that the explanation uses, of the puzzle’s own level', () => {
  const easy = gridOf(SAMPLES.easy.givens);
  const lastBlank = gridOf(`.${SAMPLES.easy.solution.slice(1)}`);
  for (const givens of [easy, lastBlank, ...puzzles.map((puzzle) => puzzle.givens)]) {
    const { steps } = explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true }));
    const used = steps.map(({ technique }) => technique);
    const hardest = hardestIn(CLASSIC, givens)!;
    expect(hardest).toBe(hardestAmong(CLASSIC, used));
    expect(TECHNIQUES[hardest].level).toBe(levelOf(CLASSIC, givens));
  }
});

describe('rate', () => {
  it('rates the last blank 1.0, and a full grid 0', () => {
    const { solution } = SAMPLES.easy;
    const lastBlank = gridOf(`.${solution.slice(1)}`);
    expect(rate(lastBlank)).toEqual({ level: 'easy', rating: 1, ratedBy: 'full-house' });
    expect(rate(gridOf(solution))).toEqual({ level: 'easy', rating: 0, ratedBy: null });
  });

  it('keeps each level within its part of the scale', () => {
    const ranges = {
      easy: [1, 1.5],
      medium: [1.7, 2.8],
      hard: [2, 5.4],
      expert: [3.2, 8.5],
      evil: [4.3, 9.5],
    };
    for (const { givens } of puzzles) {
      const { level, rating } = rate(givens);
      expect(rating).toBeGreaterThanOrEqual(ranges[level][0]);
      expect(rating).toBeLessThanOrEqual(ranges[level][1]);
    }
  });

  it('gives a puzzle of basic steps the same grade in any transform', () => {
    const random = createRandom('transforms');
    for (const { givens } of puzzles.filter(
      ({ givens }) => levelOf(CLASSIC, givens, 'hard') !== 'expert',
    )) {
      expect(rate(transformed(givens, randomTransform(random)))).toEqual(rate(givens));
    }
  });

  it('uses only true steps, in the strategies that no explanation shows too', () => {
    const strategies = RATING_STAGES.flat().filter((one) => !LADDER.includes(one));
    const seen = new Set<string>();
    for (const { givens, solution } of minimalPuzzles(300, 'strategies')) {
      for (const { position } of stepsBeyondSingles(CLASSIC, givens, 'expert')) {
        const state = new SolvingState(CLASSIC, position);
        for (const step of strategies.flatMap(({ find }) => [...find(state)])) {
          if (!isSound(step, solution)) expect.fail(JSON.stringify(step));
          const { evidence } = step;
          seen.add(
            evidence.kind === 'rectangle' ? `${evidence.corners.length} corners` : evidence.kind,
          );
        }
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['intersection', '6 corners', 'bug']));
  });
});

it('adds a tenth to a chain each time that its length passes a mark', () => {
  const ratings = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27].map((facts) => withLength(7, facts));
  expect(ratings).toEqual([7, 7.1, 7.1, 7.2, 7.2, 7.3, 7.3, 7.4, 7.4, 7.5, 7.5, 7.6]);
});
