import { expect, test } from 'vitest';
import { BLANK } from './board-state.ts';
import { layoutFor, packBoard, unpackBoard } from './board-text.ts';
import { CLASSIC } from './layout.ts';

const masks = (...first) => Array.from({ length: 256 }, (_, cell) => first[cell] ?? 0);

test('every layer of a 16×16 board comes back from its text', () => {
  const text = {
    rules: { size: 16 },
    givens: 'G'.padEnd(256, '.'),
    digits: '.A2'.padEnd(256, '.'),
    revealed: '..B4'.padEnd(256, '.'),
    notes: masks(0, 1, 0, 0, 0x8001),
    ruledOut: masks(0, 0, 0, 0, 0x4000),
  };
  const board = unpackBoard(text);
  expect(board.slice(0, 5)).toEqual([
    { ...BLANK, digit: 16, given: true },
    { ...BLANK, digit: 10, corner: 1 },
    { ...BLANK, digit: 11, revealedOver: 2 },
    { ...BLANK, digit: 4, revealedOver: 0 },
    { ...BLANK, corner: 0x8001, ruledOut: 0x4000 },
  ]);
  expect(packBoard(layoutFor(text), board)).toEqual(text);
});

test('a text with no rules is classic, and its digits never alter a given', () => {
  const text = { givens: '1'.padEnd(81, '.'), digits: '2'.padEnd(81, '.') };
  expect(layoutFor(text)).toBe(CLASSIC);
  expect(packBoard(CLASSIC, unpackBoard(text))).toEqual({
    rules: { size: 9 },
    givens: text.givens,
  });
});
