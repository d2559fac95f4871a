import { describe, expect, test } from 'vitest';
import { grade } from '../../../src-main/features/solve/grade.ts';
import { digitsIn, givensIn } from '../../../src-shared/puzzle/board-state.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import { IMPROPER, SAMPLES } from '../../../src-shared/testing/samples.ts';
import { t } from '../../../src-shared/text/index.ts';
import { draftCells } from './draft-cells.ts';
import { afterAction, asAttempt, draftOf, textOf, withPuzzle } from './draft.ts';
import { asNote, withCorrection, withNewReading } from './photo/corrections.ts';
import { outcomeOf, standingOf } from './standing.ts';
import { afterKey, cursorOf, withLayer } from './typing.ts';

const { givens, solution } = SAMPLES.easy;
const EMPTY = '.'.repeat(81);
const SMALL = { rules: { size: 4 }, givens: '1'.padEnd(16, '.') };

const open = (clues, digits?, more = {}) => draftOf({ board: { givens: clues, digits }, ...more });
const picked = (draft, cell) => ({ ...draft, caret: { cell, typed: false } });
const answering = (clues) => withLayer(open(clues), 'answers');
const changed = (line, cell, digit) => [...line].with(cell, digit).join('');
const cluesOf = ({ board }) => givensIn(board);
const digitsOf = ({ board }) => gridStringOf(digitsIn(board));
const undone = (draft) => afterAction(draft, { type: 'undo' });
const redone = (draft) => afterAction(draft, { type: 'redo' });

const KEYS = { '<': 'Backspace', '/': 'Enter' };
const typing = (keys, start = open(EMPTY)) =>
  [...keys].reduce(({ draft }, key) => afterKey(draft, { key: KEYS[key] ?? key, code: '' }), {
    draft: start,
  });

describe('typing clues', () => {
  test('a puzzle is 81 straight keys, and is entered only at the last', () => {
    expect(typing(givens.slice(0, 80)).draft.entered).toBe(false);
    const { draft } = typing(givens);
    expect([cluesOf(draft), draft.entered]).toEqual([givens, true]);
  });

  test.each(Object.values(SAMPLES))('Enter ends a row, or confirms a full one (%#)', (sample) => {
    const rows = sample.givens.match(/.{9}/g);
    for (const keys of [rows, rows.map((row) => row.replace(/\.+$/, ''))]) {
      const { draft } = typing(`${keys.join('/')}/`);
      expect([cluesOf(draft), draft.entered]).toEqual([sample.givens, true]);
    }
  });

  test('a second Enter passes an empty row', () => {
    expect(['123456789//', '1//', '/'].map((keys) => cursorOf(typing(keys).draft))).toEqual([
      18, 18, 9,
    ]);
  });

  test('typing that was broken off goes on after the last clue', () => {
    const draft = open('1.2'.padEnd(81, '.'), undefined, { entered: false });
    expect(cluesOf(typing('3', draft).draft).slice(0, 5)).toBe('1.23.');
  });

  test('Space leaves a digit alone, and 0 erases it', () => {
    expect(cluesOf(typing(' 0', open(givens)).draft).slice(0, 4)).toBe('5.74');
  });

  test('a key past the last cell is refused, and does not overwrite it', () => {
    const { draft, refusal } = typing(`${givens}1`);
    expect(cluesOf(draft)).toBe(givens);
    expect(t(refusal)).toContain('All 81 cells');
    const small = withPuzzle(draft, { board: SMALL });
    expect(t(typing('.'.repeat(17), small).refusal)).toContain('All 16 cells');
  });

  test('Backspace takes back digits and skips alike, up to the last cell', () => {
    expect(cluesOf(typing('<12.<<34').draft).slice(0, 5)).toBe('134..');
    expect(cluesOf(typing(`${givens}<<21`).draft)).toBe(`${givens.slice(0, 79)}21`);
  });

  test('Backspace on a picked digit erases that digit alone', () => {
    expect(cluesOf(typing('<', picked(open(givens), 2)).draft).slice(0, 4)).toBe('53.4');
  });

  test('one key corrects entered clues, but a second is typing again', () => {
    const start = picked(typing(givens).draft, 0);
    expect(['1', '12'].map((keys) => typing(keys, start).draft.entered)).toEqual([true, false]);
  });
});

describe('typing answers', () => {
  test.each(Object.values(SAMPLES))('with or without the clues, and Enter (%#)', (sample) => {
    const whole = sample.solution.match(/.{9}/g);
    const own = whole.map((row, at) =>
      [...row].filter((_, column) => sample.givens[at * 9 + column] === '.').join(''),
    );
    for (const keys of [whole.join(''), whole.join('/'), own.join(''), own.join('/')]) {
      const { draft } = typing(keys, answering(sample.givens));
      expect([cluesOf(draft), digitsOf(draft)]).toEqual([sample.givens, sample.solution]);
    }
  });

  test('a wrong answer that equals the clue before it is still an answer', () => {
    expect(digitsOf(typing('68', answering(givens)).draft).slice(0, 9)).toBe('53746188.');
  });

  test('Space and Backspace pass over clues too', () => {
    expect(digitsOf(typing(' 9', answering(givens)).draft).slice(0, 9)).toBe('5374.189.');
    expect(digitsOf(typing('69<<2', answering(givens)).draft).slice(0, 9)).toBe('5374218..');
  });

  test('a picked clue cannot be overwritten, and trying says why', () => {
    const { draft, refusal } = typing('9', picked(answering(givens), 0));
    expect([digitsOf(draft), draft.caret.cell]).toEqual([givens, 0]);
    expect(t(refusal)).toContain('printed clue');
  });
});

test('a filled grid counts as answers only to the clues that it holds', () => {
  expect(asAttempt(open(givens), { givens: solution })).toMatchObject({ givens, digits: solution });
  expect(asAttempt(open(givens), { givens: SAMPLES.hard.solution })).toBeUndefined();
  expect(asAttempt(open(givens), { givens, digits: solution })).toBeUndefined();
  expect(asAttempt(open(EMPTY), { givens })).toBeUndefined();
});

test('changing a clue withdraws what was revealed, and keeps the answers', () => {
  const answered = typing('6', answering(givens)).draft;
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
    const first = withPuzzle(open(EMPTY), { board: { givens, name: 'Monday' } });
    const second = withPuzzle(first, { board: { ...next, name: 'Tuesday' } });
    expect(second.paper.key).not.toBe(first.paper.key);
    expect([textOf(undone(second)), undone(second).paper]).toEqual([textOf(first), first.paper]);
    expect(textOf(redone(undone(second)))).toMatchObject({ ...next, name: 'Tuesday' });
  });
});

const hard = SAMPLES.hard;
const partly = hard.solution.slice(0, 45) + hard.givens.slice(45);

test.each([
  ['nothing', EMPTY, undefined, true, 'empty', 'unfinished'],
  ['a repeat, while typing', IMPROPER.conflict, undefined, false, 'typing', 'unfinished'],
  ['a repeat', IMPROPER.conflict, undefined, true, 'faulty', 'faulty'],
  ['clues', hard.givens, undefined, false, 'proper', 'unanswered'],
  ['a wrong answer', hard.givens, changed(hard.solution, 1, '9'), true, 'proper', 'mistakes'],
  ['a solution as clues', solution, undefined, false, 'complete', 'correct'],
  ['a solution as answers', EMPTY, solution, false, 'complete', 'correct'],
  ['a missed clue', IMPROPER.multiple, hard.solution, true, 'missed-clue', 'correct'],
  [
    'its cell empty',
    IMPROPER.multiple,
    changed(hard.solution, 0, '.'),
    true,
    'missed-clue',
    'to-go',
  ],
  ['half an attempt as clues', partly, undefined, true, 'one-layer', 'to-go'],
  ['a wrong attempt as clues', changed(solution, 4, '9'), undefined, true, 'one-layer', 'faulty'],
  ['a wrong attempt as answers', EMPTY, changed(solution, 4, '9'), true, 'one-layer', 'faulty'],
])('the standing of %s', async (_, clues, digits, entered, kind, outcome) => {
  const draft = open(clues, digits, { entered });
  const standing = await standingOf(draft, grade);
  expect([standing.kind, outcomeOf(draft, standing).kind]).toEqual([kind, outcome]);
});

describe('a doubtful cell', () => {
  const attempt = changed(solution, 4, '9');
  const doubts = [4, 7].map((cell) => ({ cell, reason: 'digit' }));
  const draft = open(givens, attempt, { doubts, entered: true });
  const outcome = async (of) => outcomeOf(of, await standingOf(of, grade));

  test('is no mistake and no repeat until it is confirmed, which can be undone', async () => {
    expect(await outcome(draft)).toEqual({ kind: 'questions', count: 2 });
    expect(draftCells(draft, { circled: [] }).some(({ repeated }) => repeated)).toBe(false);
    const confirmed = withCorrection(draft, 4, {});
    expect(await outcome(confirmed)).toEqual({ kind: 'mistakes', count: 1 });
    expect(undone(confirmed).doubts).toEqual(doubts);
  });

  test('can turn out to be a note', () => {
    const { board } = withCorrection(draft, 4, asNote(draft.board[4]));
    expect(board[4]).toMatchObject({ digit: 0, corner: 1 << 8 });
  });

  test('stays settled, and corrections stay, when the photo is read again', () => {
    const earlier = {
      rules: { size: 9 },
      puzzle: givens,
      attempt,
      notes: [],
      doubts,
      printDoubts: [],
    };
    const later = {
      ...earlier,
      attempt: changed(changed(attempt, 8, '.'), 10, '.'),
      notes: [{ cell: 10, digits: 3 }],
      doubts: [4, 7, 9].map((cell) => ({ cell, reason: 'digit' })),
    };
    const corrected = withCorrection(withCorrection(draft, 7, {}), 8, { digit: 1 });
    const next = withNewReading(corrected, earlier, later, undefined);
    expect(digitsOf(next).slice(7, 11)).toBe('914.');
    expect([next.doubts.map(({ cell }) => cell), next.board[10].corner]).toEqual([[4, 9], 3]);
  });
});
