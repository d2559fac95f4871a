import { expect, it } from 'vitest';
import { gridStringOf } from '../puzzle/grid.ts';
import { SAMPLES } from '../testing/samples.ts';
import { collectPuzzles } from './collect.ts';

const [a, b, c, d] = Object.values(SAMPLES).map(({ givens }) => givens);
const short = a.slice(0, 80);
const file = new TextEncoder().encode([a, short, short, b, c, short, d].join('\n'));
const keep = ({ givens }, index) => [index, gridStringOf(givens)];

it('keeps the first puzzles and problems, and stops at the first puzzle too many', async () => {
  expect(await collectPuzzles([file], { mostPuzzles: 2, mostProblems: 1, keep })).toEqual({
    puzzles: [
      [0, a],
      [1, b],
    ],
    puzzleCount: 3,
    problems: [{ message: expect.anything(), nearMiss: `${short}.` }],
    problemCount: 2,
  });
});

it('counts to the end when asked to, or when every puzzle fits', async () => {
  for (const limit of [{ mostPuzzles: 2, countAll: true }, { mostPuzzles: 4 }]) {
    const found = await collectPuzzles([file], { ...limit, mostProblems: 5, keep });
    expect(found).toMatchObject({ puzzleCount: 4, problemCount: 3 });
    expect([found.puzzles.length, found.problems.length]).toEqual([limit.mostPuzzles, 3]);
  }
});

it.each([4, 9])(
  'offers a Killer of size %i with an impossible sum for correcting',
  async (size) => {
    const puzzle = '.'.repeat(size * size);
    const problemWith = async (sum, cells) => {
      const record = JSON.stringify({ puzzle, rules: { size, cages: [{ sum, cells }] } });
      const options = { mostPuzzles: 1, mostProblems: 1, keep, takesVariants: true };
      return (await collectPuzzles([new TextEncoder().encode(record)], options)).problems[0];
    };
    expect(await problemWith(18, ['r1c1', 'r1c2'])).toMatchObject({
      nearMiss: puzzle,
      nearMissRules: { size, cages: [{ sum: 18, cells: [0, 1] }] },
    });
    expect((await problemWith(9999, ['r1c1', 'r1c2'])).nearMiss).toBeUndefined();
  },
);
