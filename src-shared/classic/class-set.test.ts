import { describe, expect, it } from 'vitest';
import { PUZZLE } from '../print/testing/booklets.ts';
import { gridOf } from '../puzzle/grid.ts';
import { countSolutions, solves } from '../testing/count-solutions.ts';
import { saying } from '../testing/saying.ts';
import { classSet } from './class-set.ts';

describe('a class set', () => {
  it('gives each pupil a different proper puzzle, with its own answer', () => {
    const set = classSet(PUZZLE, 30, 'class');
    expect(new Set(set.map(({ givens }) => givens)).size).toBe(30);
    for (const { givens, solution } of set) {
      expect(countSolutions(gridOf(givens))).toBe(1);
      expect(solves(gridOf(solution!), gridOf(givens))).toBe(true);
    }
    expect(classSet(PUZZLE, 5, 'class')).toEqual(set.slice(0, 5));
  });

  it('copes with a grid that has only one transform', () => {
    expect(classSet({ givens: '.'.repeat(81) }, 3, 1)).toHaveLength(3);
  });

  it('is refused where rearranging would break the rules', () => {
    const diagonal = { ...PUZZLE, rules: { size: 9, diagonals: true } };
    expect(() => classSet(diagonal, 3, 1)).toThrow(saying('classic'));
  });
});
