import { describe, expect, test } from 'vitest';
import { digitsIn, givensIn } from '../../../src-shared/puzzle/board-state.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { afterAction, asAttempt, draftOf, textOf, withPuzzle, withSolutionSeen } from './draft.ts';
import { afterBackspace, afterDigit } from './typing.ts';

const { givens, solution } = SAMPLES.easy;
const EMPTY = '.'.repeat(81);
const SMALL = { rules: { size: 4 }, givens: '1'.padEnd(16, '.') };

const open = (clues, cell = 0) => ({
  ...draftOf({ board: { givens: clues }, solutionSeen: false }),
  caret: { cell, typed: false },
});
const cluesOf = ({ board }) => givensIn(board);
const digitsOf = ({ board }) => gridStringOf(digitsIn(board));
const undone = (draft) => afterAction(draft, { type: 'undo' });
const redone = (draft) => afterAction(draft, { type: 'redo' });

/** `<` stands for Backspace. */
const typing = (keys, start = open(EMPTY), layer = 'clues') =>
  [...keys].reduce(
    ({ draft }, key) =>
      key === '<' ? afterBackspace(draft, layer) : afterDigit(draft, layer, Number(key) || 0),
    { draft: start },
  );

describe('typing', () => {
  test('a puzzle is 81 straight keys', () => {
    expect(cluesOf(typing(givens).draft)).toBe(givens);
  });

  test('a key past the last cell is refused, and does not overwrite it', () => {
    const { draft, refusal } = typing(`${givens}1`);
    expect(cluesOf(draft)).toBe(givens);
    expect(refusal).toContain('All 81 cells');
    expect(typing('.'.repeat(17), withPuzzle(draft, SMALL)).refusal).toContain('All 16 cells');
  });

  test('Backspace takes back digits and skips alike, up to the last cell', () => {
    expect(cluesOf(typing('<12.<<34').draft).slice(0, 5)).toBe('134..');
    expect(cluesOf(typing(`${givens}<<21`).draft)).toBe(`${givens.slice(0, 79)}21`);
  });

  test('Backspace on a picked digit erases that digit alone', () => {
    expect(cluesOf(typing('<', open(givens, 2)).draft).slice(0, 4)).toBe('53.4');
  });

  test('a finished grid can be copied straight over its clues', () => {
    const { draft } = typing(solution, open(givens), 'answers');
    expect([cluesOf(draft), digitsOf(draft)]).toEqual([givens, solution]);
  });

  test('an answer cannot overwrite a clue, and trying says why', () => {
    const { draft, refusal } = typing('9', open(givens), 'answers');
    expect([digitsOf(draft), draft.caret.cell]).toEqual([givens, 0]);
    expect(refusal).toContain('printed clue');
  });
});

test('a filled grid counts as answers only to the clues that it holds', () => {
  expect(asAttempt(open(givens), { givens: solution })).toMatchObject({ givens, digits: solution });
  expect(asAttempt(open(givens), { givens: SAMPLES.hard.solution })).toBeUndefined();
  expect(asAttempt(open(givens), { givens, digits: solution })).toBeUndefined();
  expect(asAttempt(open(EMPTY), { givens })).toBeUndefined();
});

test('changing a clue withdraws what was revealed, and keeps the answers', () => {
  const answered = typing('6', open(givens, 4), 'answers').draft;
  const revealed = afterAction(answered, { type: 'reveal', cell: 7, digit: 9 });
  const draft = afterAction(revealed, { type: 'set-clues', clues: [{ cell: 0, digit: 0 }] });
  expect(digitsOf(draft).slice(0, 9)).toBe('.374618..');
});

describe('undo', () => {
  test('passes over skips and puts the caret back, and redo returns it to where it was', () => {
    const back = undone(typing('1.2..').draft);
    expect([cluesOf(back).slice(0, 3), back.caret.cell]).toEqual(['1..', 2]);
    expect([cluesOf(redone(back)).slice(0, 3), redone(back).caret.cell]).toEqual(['1.2', 5]);
  });

  test.each([{ givens }, { givens: EMPTY }, SMALL])('brings back the last puzzle (%#)', (next) => {
    const first = withPuzzle(open(EMPTY), { givens, name: 'Monday' });
    const second = withPuzzle(first, { ...next, name: 'Tuesday' });
    expect(textOf(undone(second))).toEqual(textOf(first));
    expect(textOf(redone(undone(second)))).toMatchObject({ ...next, name: 'Tuesday' });
  });

  test('does not forget that the solution of these clues was seen', () => {
    const opened = withPuzzle(open(EMPTY), { givens });
    const seen = withSolutionSeen(afterAction(opened, { type: 'reveal', cell: 7, digit: 9 }));
    expect(undone(seen).solutionSeen).toBe(true);
    expect(undone(undone(seen)).solutionSeen).toBe(false);
    expect(withPuzzle(seen, { givens }).solutionSeen).toBe(true);
    expect(withPuzzle(seen, { givens: SAMPLES.hard.givens }).solutionSeen).toBe(false);
  });
});
