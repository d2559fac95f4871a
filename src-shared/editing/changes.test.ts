import { describe, expect, it } from 'vitest';
import { BLANK, digitsIn } from '../puzzle/board-state.ts';
import { layoutFor, unpackBoard } from '../puzzle/board-text.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { gridStringOf } from '../puzzle/grid.ts';
import { changesOf } from './changes.ts';
import { hintAction } from './hint.ts';
import { unedited, withEdits } from './undo.ts';

function start(rules, clues = '') {
  const text = { rules, givens: clues.padEnd(rules.size ** 2, '.') };
  return unedited(layoutFor(text), unpackBoard(text));
}

const edit = (from, actions, options = {}) =>
  actions.reduce(
    (edited, action) =>
      withEdits(edited, [{ kind: action.type, changes: changesOf(edited, action, options) }]),
    from,
  );

const enter = (cell, digit) => ({ type: 'enter', mode: 'digit', cells: [cell], digit });
const clue = (cell, digit) => ({ type: 'set-clues', clues: [{ cell, digit }] });
const FILL = { type: 'fill-notes', mode: 'corner' };
const topRow = ({ layout, board }) => gridStringOf(digitsIn(board)).slice(0, layout.size);

describe('other layouts', () => {
  it('fill and tidy notes by their own houses', () => {
    const x = start({ size: 6, diagonals: true }, '1');
    const { board } = edit(x, [FILL, enter(5, 2)], { tidyNotes: true });
    // The two lower corners, a cell of the first box, and one that sees neither digit.
    expect([35, 30, 8, 13].map((cell) => digitsOf(board[cell].corner).join(''))).toEqual([
      '3456',
      '3456',
      '23456',
      '123456',
    ]);
  });

  it('take digits past 9', () => {
    expect(topRow(edit(start({ size: 12 }), [clue(0, 12), enter(1, 10)]))).toBe('CA..........');
  });

  it.each([
    enter(36, 1),
    enter(0, 7),
    clue(0, 7),
    { type: 'erase', mode: 'digit', cells: [36] },
    { type: 'reveal', cell: 36, digit: 1 },
    hintAction({ kind: 'missing-note', cell: 36, digit: 1 }),
  ])('refuse a cell or digit that they lack: %j', (action) => {
    expect(() => edit(start({ size: 6 }), [action])).toThrow('editing.outside');
  });
});

describe('a revealed digit', () => {
  const wrong = edit(start({ size: 4 }, '1'), [enter(1, 3)]);
  const reveal = { type: 'reveal', cell: 1, digit: 2 };
  const revealed = edit(wrong, [reveal], { markRevealed: true });

  it('is the player’s own unless it is to be marked', () => {
    expect(edit(wrong, [reveal]).board[1]).toEqual({ ...BLANK, digit: 2 });
    expect(revealed.board[1]).toEqual({ ...BLANK, digit: 2, revealedOver: 3 });
  });

  it('loses its mark when it is typed over or erased', () => {
    expect(edit(revealed, [enter(1, 4)]).board[1]).toEqual({ ...BLANK, digit: 4 });
    expect(edit(revealed, [{ type: 'erase', mode: 'digit', cells: [1] }]).board[1]).toEqual(BLANK);
  });

  it('goes when a clue changes, with what was ruled out, and one undo brings both back', () => {
    const step = { placements: [], eliminations: [{ cell: 2, digit: 4 }] };
    const hinted = edit(revealed, [hintAction({ kind: 'step', step })]);
    expect(hinted.board[2].ruledOut).toBe(0b1000);
    expect(changesOf(hinted, clue(0, 1))).toEqual([]);
    const changed = edit(hinted, [clue(0, 4)]);
    expect([topRow(changed), changed.board[2].ruledOut]).toEqual(['43..', 0]);
    expect(edit(changed, [{ type: 'undo' }]).board).toEqual(hinted.board);
  });
});

it('a clue replaces an answer, and a blank clue leaves one alone', () => {
  const answered = edit(start({ size: 4 }), [enter(0, 3)]);
  expect(edit(answered, [clue(0, 3)]).board[0]).toEqual({ ...BLANK, digit: 3, given: true });
  expect(changesOf(answered, clue(0, 0))).toEqual([]);
});

it('a hint takes out a wrong digit, or puts back a note', () => {
  const hints = [
    { kind: 'wrong-digit', cell: 0, digit: 3 },
    { kind: 'missing-note', cell: 0, digit: 2 },
  ];
  const { board } = edit(start({ size: 4 }), [enter(0, 3), ...hints.map(hintAction)]);
  expect(board[0]).toEqual({ ...BLANK, corner: 0b10 });
});
