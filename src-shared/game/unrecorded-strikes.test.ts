import { expect, test } from 'vitest';
import { bitOf, candidatesOf } from '../puzzle/candidates.ts';
import { gridOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { gameOf, openingMove } from './game.ts';
import { enter, GIVENS, play, SOLUTION } from './testing/plain-puzzle.ts';

const PUZZLE = { givens: GIVENS, solution: SOLUTION };
const fill = { type: 'fill-notes', mode: 'corner' } as const;
const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }] as const;
const strike = (cells) => enter(cells, 1, 'corner');

const inFormat1 = (move) => ({
  ...move,
  changes: move.changes.map(({ cell, before, after }) => ({
    cell,
    before: { ...before, struck: 0 },
    after: { ...after, struck: 0 },
  })),
});

test.each([
  ['struck after a fill', 2, [fill, strike([9, 18])]],
  ['undone', 1, [fill, strike(9), strike(18), undo]],
  ['redone', 1, [fill, strike(9), undo, redo]],
  ['written again', 0, [fill, strike(9), strike(9)]],
  ['typed and taken back', 0, [strike(9), strike(9)]],
  ['tidied away', 0, [fill, enter(0, 1)]],
  ['before a restart', 0, [fill, strike(9), { type: 'restart' }]],
  ['before a restart that was undone', 1, [fill, strike(9), { type: 'restart' }, undo]],
])('a game saved in format 1 has the strikes of one played today: %s', (_, count, actions) => {
  const { board, log } = play(actions);
  expect(board.filter(({ struck }) => struck)).toHaveLength(count);
  expect(gameOf(PUZZLE, log.map(inFormat1)).board).toEqual(board);
  expect(gameOf(PUZZLE, log).log).toEqual(log);
});

test('notes from a file are strikes only if every blank has some', () => {
  const struckWith = (notes) =>
    gameOf(PUZZLE, [openingMove({ givens: GIVENS, notes })!]).board[9].struck;
  const full = [...candidatesOf(CLASSIC, gridOf(GIVENS))];
  const notes = full.with(9, full[9] & ~bitOf(1));
  expect(struckWith(notes)).toBe(bitOf(1));
  expect(struckWith(notes.with(0, 0))).toBe(0);
});
