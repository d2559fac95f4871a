import { expect, test } from 'vitest';
import { keepingUnchanged } from './cell-look.ts';

test('a cell that looks the same keeps its object, and one that changed gets the new one', () => {
  const drawn = [{ digit: 1 }, { digit: 2 }];
  const next = [{ digit: 1 }, { digit: 3 }];
  const [same, changed] = keepingUnchanged(drawn, next);
  expect(same).toBe(drawn[0]);
  expect(changed).toBe(next[1]);
});

test('a field that comes or goes is a change', () => {
  const [plain, wrong] = [{ digit: 1 }, { digit: 1, wrong: true }];
  expect(keepingUnchanged([plain, wrong], [wrong, plain])).toEqual([wrong, plain]);
});

test('a board of another size has just its own cells', () => {
  const [small, large] = [[{ digit: 1 }], [{ digit: 1 }, { digit: 2 }]];
  expect(keepingUnchanged(small, large)).toEqual(large);
  expect(keepingUnchanged(large, small)).toEqual(small);
});
