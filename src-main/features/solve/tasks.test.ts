import { expect, test } from 'vitest';
import { generatorFor } from '../../../src-shared/engines.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../../src-shared/puzzle/kinds.ts';
import { examine } from './tasks.ts';

test.each([0, 71])('the right sum is the first fix for an impossible %i', async (sum) => {
  const generator = await generatorFor(KINDS.killer);
  const { rules, givens } = generator.generate({ level: 'medium', seed: '1' });
  const cages = rules.cages.with(3, { ...rules.cages[3], sum });
  const found = await examine({ rules: { ...rules, cages }, givens: gridStringOf(givens) });
  expect(found.status).toBe('unsolvable');
  expect(found).toHaveProperty('fixes.0.rules.cages.3', rules.cages[3]);
});
