import { describe, expect, it } from 'vitest';
import { engineFor, generatorFor } from '../../engines.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import { filledCount } from '../../puzzle/grid.ts';
import { KINDS, levelsOf, recipeOf } from '../../puzzle/kinds.ts';
import { saying } from '../../testing/saying.ts';
import { solutionsUnder } from '../../testing/variant-checker.ts';

const MIXES = [
  { size: 4, jigsaw: true },
  { size: 5, jigsaw: true },
  { size: 7, jigsaw: true },
  { size: 8, diagonals: true },
  { size: 9, jigsaw: true, diagonals: true },
  { size: 4, killer: true },
  { size: 6, killer: true },
];
const RECIPES = [...Object.values(KINDS).slice(1), ...MIXES];

describe.each(RECIPES)('generating %j', (recipe) => {
  it.each(levelsOf(recipe))('gives a unique, symmetric %s puzzle', async (level) => {
    const { rules, givens, solution } = (await generatorFor(recipe)).generate({ level, seed: 1 });
    expect(recipeOf(rules)).toEqual(recipe);
    expect(solutionsUnder(rules, givens)).toEqual([[...solution]]);
    expect(givens.map(Math.sign)).toEqual(givens.map(Math.sign).toReversed());
    const logic = await engineFor(rules).loadLogic();
    expect(logic.levelOf(givens)).toBe(level);
    expect(logic.rate(givens)).toMatchObject({ level, rating: expect.any(Number) });
  });
});

describe('a request', async () => {
  const jigsaws = await generatorFor(KINDS.jigsaw);
  const sixes = await generatorFor(KINDS['6x6']);

  it('gives the same puzzle for the same seed, and other regions for another', () => {
    const [first, other, again] = [1, 2, 1].map((seed) =>
      jigsaws.generate({ level: 'hard', seed }),
    );
    expect(again).toEqual(first);
    expect(other.rules.regions).not.toBe(first.rules.regions);
  });

  it('keeps regions that are given', async () => {
    const { rules } = jigsaws.generate({ level: 'easy', seed: 1 });
    const generator = await engineFor(rules).loadGenerator();
    expect(generator.generate({ level: 'medium', seed: 2 }).rules).toEqual(rules);
  });

  it('gives minimal puzzles for any level', () => {
    const { rules, givens } = sixes.generate({ level: 'any', seed: 1 });
    const counts = [...givens.keys()].map(
      (cell) => solutionsUnder(rules, givens.with(cell, 0)).length,
    );
    expect(counts).toEqual([...givens].map((digit) => (digit ? 2 : 1)));
  });

  it.each([
    ['easy', 45],
    ['medium', 30],
    ['hard', 25],
  ])('gives a %s puzzle of exactly %i clues', async (level, clues) => {
    const { rules, givens } = jigsaws.generate({ level, clues, seed: 1 });
    expect(filledCount(givens)).toBe(clues);
    expect((await engineFor(rules).loadLogic()).levelOf(givens)).toBe(level);
  });

  it('gives a puzzle that uses a technique', async () => {
    const { rules, givens } = jigsaws.generate({ level: 'expert', technique: 'xy-wing', seed: 1 });
    const engine = engineFor(rules);
    const position = candidateGridOf(engine.layout, givens, { unique: true });
    const { steps } = (await engine.loadLogic()).explain(position);
    expect(steps.map(({ technique }) => technique)).toContain('xy-wing');
  });

  it.each([
    [{ size: 4 }, { level: 'hard' }, '4×4 puzzles have no hard level, only easy.'],
    [{ size: 6 }, { level: 'easy', clues: 36 }, 'from 5 to 35 clues'],
    [{ size: 6 }, { level: 'easy', clues: 17 }, 'even number of clues'],
    [KINDS.x, { level: 'hard', technique: 'law-of-leftovers' }, 'X puzzles never use'],
    [KINDS.classic, { level: 'hard', technique: 'law-of-leftovers' }, 'Classic puzzles never use'],
    [KINDS.jigsaw, { level: 'evil', technique: 'bug-plus-one' }, 'Jigsaw puzzles never use'],
    [{ size: 17, jigsaw: true }, { level: 'easy' }, 'from 4×4 to 16×16'],
    [
      { size: 4, regions: '1112312233423444', diagonals: true },
      { level: 'easy' },
      'No grid can be filled',
    ],
  ])('for %j, %j is refused', async (recipe, request, words) => {
    const generator = await generatorFor(recipe);
    expect(() => generator.generate({ seed: 1, ...request })).toThrow(saying(words));
  });
});
