import { expect, test } from 'vitest';
import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import {
  afterBackspace,
  afterDigit,
  digitsIn,
  draftOf,
  withAttempt,
  withClue,
  withRevealed,
} from './editing.ts';

const { givens, solution } = SAMPLES.easy;

/** `<` stands for Backspace. */
function typing(keys, draft = draftOf(EMPTY_GRID_STRING), layer = 'clues', cell = 0) {
  return [...keys].reduce(
    (state, key) =>
      key === '<'
        ? afterBackspace(state.draft, layer, state.caret)
        : afterDigit(state.draft, layer, state.caret, Number(key) || 0),
    { draft, caret: { cell, typed: false } },
  );
}

test('a puzzle is 81 straight keys', () => {
  expect(typing(givens).draft.givens).toBe(givens);
});

test('an 82nd key is refused, and does not overwrite the last cell', () => {
  const { draft, refusal } = typing(`${givens}1`);
  expect(draft.givens).toBe(givens);
  expect(refusal).toContain('All 81 cells');
});

test('Backspace takes back digits and skips alike, up to the last cell', () => {
  expect(typing('<12.<<34').draft.givens.slice(0, 5)).toBe('134..');
  expect(typing(`${givens}<<21`).draft.givens).toBe(`${givens.slice(0, 79)}21`);
});

test('Backspace on a picked digit erases that digit alone', () => {
  expect(typing('<', draftOf(givens), 'clues', 2).draft.givens.slice(0, 4)).toBe('53.4');
});

test('a finished grid can be copied straight over its clues', () => {
  const { draft } = typing(solution, draftOf(givens), 'answers');
  expect([draft.givens, digitsIn(draft)]).toEqual([givens, solution]);
});

test('an answer cannot overwrite a clue, and trying says why', () => {
  const { draft, caret, refusal } = typing('9', draftOf(givens), 'answers');
  expect([digitsIn(draft), caret.cell]).toEqual([givens, 0]);
  expect(refusal).toContain('printed clue');
});

test('a filled grid counts as answers only to the clues that it holds', () => {
  const draft = withAttempt(draftOf(givens), solution);
  expect([draft.givens, digitsIn(draft)]).toEqual([givens, solution]);
  expect(withAttempt(draftOf(givens), SAMPLES.hard.solution)).toBeUndefined();
  expect(withAttempt(draftOf(EMPTY_GRID_STRING), givens)).toBeUndefined();
});

test('changing a clue withdraws what was revealed, and keeps the answers', () => {
  const answered = typing('6', draftOf(givens), 'answers', 4).draft;
  const draft = withClue(withRevealed(answered, { cell: 7, digit: 9 }), { cell: 0, digit: 0 });
  expect(digitsIn(draft).slice(0, 9)).toBe('.374618..');
});
