import { expect, it } from 'vitest';
import { moveOf } from '../game/actions.ts';
import { finishedBySingles } from '../game/finishing.ts';
import { gameOf, withMoves } from '../game/game.ts';
import { startingBoard } from '../puzzle/board-state.ts';
import { digitsOf, maskOf } from '../puzzle/candidates.ts';
import { gridOf } from '../puzzle/grid.ts';
import { layoutOf } from '../puzzle/layout.ts';
import { saying } from '../testing/saying.ts';
import {
  cageCombinations,
  cellsInStuckCages,
  missingCombination,
  withCombinationToggled,
} from './combinations.ts';
import { liveCandidates, withSumsApplied } from './notes.ts';

const CAGE = { sum: 16, cells: [0, 1, 9] };
const rules = { size: 9, cages: [CAGE] };
const gridWith = (digits) => Array.from({ length: 81 }, (_, cell) => digits[cell] ?? '.').join('');

const listed = (board, keep) =>
  cageCombinations(layoutOf(rules), board, CAGE)
    .filter(keep)
    .map(({ digits }) => digitsOf(digits).join(''))
    .join(' ');

it.each([
  ['nothing', {}, '169 178 259 268 349 358 367 457'],
  ['a 9 in the cage', { 1: 9 }, '169 259 349'],
  ['a 9 in its box', { 20: 9 }, '178 268 358 367 457'],
  ['a 9 that only two of its cells see', { 8: 9 }, '169 178 259 268 349 358 367 457'],
  ['a 9 and a 6 that both need the third cell', { 8: 9, 7: 6 }, '178 259 268 349 358 367 457'],
  ['a full cage', { 0: 4, 1: 5, 9: 7 }, '457'],
  ['a repeat in the cage', { 1: 5, 9: 5 }, ''],
])('%s leaves the combinations that still fit', (_, digits, left) => {
  expect(listed(startingBoard(gridWith(digits)), ({ ruledOut }) => !ruledOut)).toBe(left);
});

it.each([
  ['its last digit is free', { 0: 9, 1: 5 }, []],
  ['its last digit is taken in the row', { 0: 9, 1: 5, 17: 2 }, CAGE.cells],
  ['its own digits are too large', { 0: 9, 1: 8 }, CAGE.cells],
  ['it has a repeat, and the right sum', { 0: 6, 1: 5, 9: 5 }, []],
  ['it has a repeat, and the wrong sum', { 0: 7, 1: 5, 9: 5 }, CAGE.cells],
])('whether a cage is stuck when %s', (_, digits, cells) => {
  expect(cellsInStuckCages(layoutOf(rules), gridOf(gridWith(digits)))).toEqual(cells);
});

it('a strike from any cell of the cage comes back when repeated, and undoes', () => {
  let game = gameOf({ rules, givens: gridWith({}), solution: '' });
  function struckAfter(action) {
    game = withMoves(game, [moveOf(game, action, { atMs: 0, tidyNotes: true })]);
    return listed(game.board, ({ struck }) => struck);
  }
  const strike = (cell, ...digits) => ({
    type: 'strike-combination',
    cell,
    digits: maskOf(digits),
  });
  expect(struckAfter(strike(9, 3, 4, 9))).toBe('349');
  expect(struckAfter(strike(1, 1, 7, 8))).toBe('178 349');
  expect(struckAfter(strike(0, 3, 4, 9))).toBe('178');
  expect(struckAfter({ type: 'undo' })).toBe('178 349');
  expect(struckAfter({ type: 'restart' })).toBe('');
  expect(() => struckAfter(strike(0, 1, 2, 3))).toThrow(saying('not one of'));
  expect(() => struckAfter(strike(2, 1, 7, 8))).toThrow(saying('not one of'));
});

it('only a strike of the true combination is a fault, and only while the cage has a blank', () => {
  const solution = gridWith({ 0: 4, 1: 5, 9: 7 });
  const after = (givens, ...digits) =>
    missingCombination(
      layoutOf(rules),
      withCombinationToggled(startingBoard(givens), CAGE, maskOf(digits)),
      solution,
    );
  expect(after(gridWith({}), 4, 5, 7)).toMatchObject({ cage: CAGE, digits: maskOf([4, 5, 7]) });
  expect(after(gridWith({}), 1, 6, 9)).toBeUndefined();
  expect(after(solution, 4, 5, 7)).toBeUndefined();
});

it('Auto notes keeps to the combinations that fit, and a hint is told so', () => {
  const layout = layoutOf(rules);
  const notesWith = (digits) =>
    digitsOf(liveCandidates(layout, startingBoard(gridWith(digits)))[0]).join('');
  expect(notesWith({ 1: 9 })).toBe('123456');
  expect(notesWith({ 1: 9, 20: 6 })).toBe('2345');
  expect(notesWith({ 1: 9, 9: 5 })).toBe('2');
  expect(notesWith({ 1: 9, 9: 8 })).toBe('1234567');
  const forHint = withSumsApplied(layout, startingBoard(gridWith({ 1: 9 })));
  expect([forHint[0].ruledOut, forHint[2].ruledOut]).toEqual([maskOf([7, 8]), 0]);
});

it('singles do not finish a board whose cage does not add up', () => {
  const board = startingBoard('..34341221434321');
  const withSum = (sum) => layoutOf({ size: 4, cages: [{ sum, cells: [0, 1] }] });
  expect(finishedBySingles(withSum(3), board)).toHaveLength(16);
  expect(finishedBySingles(withSum(4), board)).toBeUndefined();
});
