import { expect, test } from 'vitest';
import { packBoard } from '../../../../src-shared/puzzle/board-text.ts';
import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
import { entriesOf, nextDoubt } from './entries.ts';

const line = (start: string) => start.padEnd(81, '.');

test('a reading comes apart into clues and answers', () => {
  const entries = entriesOf({ puzzle: line('1.3'), attempt: line('123.5'), doubts: [] });
  expect(packBoard(CLASSIC, entries)).toMatchObject({ givens: line('1.3'), digits: line('.2..5') });
});

test('a digit typed into a blank is a clue only on a page with no handwriting', () => {
  expect(entriesOf({ puzzle: line('1'), attempt: line('1'), doubts: [] })[9].given).toBe(true);
  expect(entriesOf({ puzzle: line('1'), attempt: line('12'), doubts: [] })[9].given).toBe(false);
});

test('doubts are visited in reading order, and round again', () => {
  const doubts = [3, 70].map((cell) => ({ cell, reason: 'digit' as const }));
  const entries = entriesOf({ puzzle: line(''), attempt: line(''), doubts });
  expect([-1, 3, 70].map((cell) => nextDoubt(entries, cell))).toEqual([3, 70, 3]);
  expect(
    nextDoubt(entriesOf({ puzzle: line(''), attempt: line(''), doubts: [] }), 0),
  ).toBeUndefined();
});
