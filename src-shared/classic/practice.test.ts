import { describe, expect, it } from 'vitest';
import { explain } from '../logic/explain.ts';
import { easiestStep } from '../logic/ladder.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { hasDigit } from '../puzzle/candidates.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { TECHNIQUE_IDS, TECHNIQUES } from '../puzzle/techniques.ts';
import { createRandom } from '../random.ts';
import { CELLS } from './cells.ts';
import BANK from './practice-bank.json' with { type: 'json' };
import { practiceFrom, practicePosition } from './practice.ts';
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
  });

  it('is the same for the same seed, and fresh for another', () => {
    expect(practicePosition('x-wing', 1)).toEqual(practicePosition('x-wing', 1));
    const lines = [1, 2, 3, 4].map((seed) => gridStringOf(practicePosition('x-wing', seed).givens));
    expect(new Set(lines).size).toBe(4);
  });

  it('can use every puzzle of the bank (if not, run tools/practice-bank/build.ts)', () => {
    const random = createRandom('bank');
    for (const technique of TECHNIQUE_IDS) {
      const usable = BANK[technique].filter((line) =>
        practiceFrom(gridOf(line), technique, random),
      );
      expect(usable, technique).toEqual(BANK[technique]);
      expect(usable.length, technique).toBeGreaterThanOrEqual(3);
    }
  });
});
