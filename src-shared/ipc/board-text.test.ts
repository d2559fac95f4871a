import * as v from 'valibot';
import { expect, test } from 'vitest';
import { boardText } from './board-text.ts';

const line = (start) => start.padEnd(81, '.');
const givens = line('19');

test('a board is taken with or without its rules', () => {
  const notes = Array(81).fill(0x1ff);
  expect(v.is(boardText, { givens })).toBe(true);
  expect(v.is(boardText, { rules: { size: 9 }, givens, digits: line('..3'), notes })).toBe(true);
});

test.each([
  { givens: givens.slice(1) },
  { givens: line('A') },
  { givens: line('0') },
  { givens: line(':') },
  { givens, digits: '' },
  { givens, revealed: line('ı') },
  { givens, notes: [0] },
  { givens, ruledOut: Array(81).fill(0x200) },
  { givens, rules: { size: 0 } },
])('a board that does not fit its rules is refused (%#)', (board) => {
  expect(v.is(boardText, board)).toBe(false);
});
