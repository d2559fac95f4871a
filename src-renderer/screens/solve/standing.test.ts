import { expect, test } from 'vitest';
import { grade } from '../../../src-main/features/solve/grade.ts';
import { generatorFor } from '../../../src-shared/engines.ts';
import { cancelled } from '../../../src-shared/failure.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../../src-shared/puzzle/kinds.ts';
import { asAttempt, draftOf } from './draft.ts';
import { outcomeOf, standingOf } from './standing.ts';

async function generated(recipe, level) {
  const { rules, givens, solution } = (await generatorFor(recipe)).generate({ level, seed: '1' });
  return { rules, givens: gridStringOf(givens), solution: gridStringOf(solution) };
}
const entered = (board) => draftOf({ board, entered: true });
const kindOf = async (draft) => (await standingOf(draft, grade)).kind;
const unasked = () => Promise.reject(new Error('No verdict is due'));

test.each(Object.keys(KINDS))('an easy %s is a proper puzzle, and takes answers', async (kind) => {
  const { rules, givens, solution } = await generated(KINDS[kind], 'easy');
  const draft = entered({ rules, givens });
  expect(await kindOf(draft)).toBe('proper');
  const answered = entered(asAttempt(draft, { rules: { size: rules.size }, givens: solution }));
  expect(outcomeOf(answered, await standingOf(answered, grade)).kind).toBe('correct');
});

test.each(['x', 'windoku'])('the clues of a %s are asked about', async (kind) => {
  const { givens } = await generated(KINDS[kind], 'hard');
  expect(await standingOf(entered({ givens }), grade)).toMatchObject({
    kind: 'lookalike',
    kinds: [kind],
  });
});

test('a Killer with a wrong sum is faulty, however many answers it has', async () => {
  const { rules, givens, solution } = await generated({ size: 6, killer: true }, 'medium');
  const cage = rules.cages.find(({ cells, sum }) => cells.length === 2 && sum > 3);
  const cages = rules.cages.map((other) =>
    other === cage ? { ...cage, sum: cage.sum - 1 } : other,
  );
  const board = { rules: { ...rules, cages }, givens, digits: solution };
  expect(await kindOf(entered(board))).toBe('faulty');
});

test.each([
  ['half-drawn regions', { size: 4, regions: '11..'.padEnd(16, '.') }, 'drawing'],
  ['an impossible sum', { size: 4, cages: [{ sum: 9, cells: [0, 1] }] }, 'drawing'],
  ['the first cage', { size: 4, cages: [{ sum: 3, cells: [0, 1] }] }, 'typing'],
  ['the first clue of a 16×16', { size: 16 }, 'typing'],
])('no solver is asked about %s', async (_, rules, kind) => {
  const draft = draftOf({ board: { rules, givens: '1'.padEnd(rules.size ** 2, '.') } });
  expect((await standingOf(draft, unasked)).kind).toBe(kind);
});

test('a cancelled verdict calls nothing wrong', async () => {
  const draft = entered({ rules: { size: 16 }, givens: '1'.padEnd(256, '.') });
  const standing = await standingOf(draft, () => Promise.reject(cancelled()));
  expect([standing.kind, outcomeOf(draft, standing).kind]).toEqual(['cancelled', 'unfinished']);
});
