import { describe, expect, it } from 'vitest';
import { enter, play } from '../game/testing/plain-puzzle.ts';
import { BLANK } from '../puzzle/board-state.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { saying } from '../testing/saying.ts';
import { liveCandidates } from './notes.ts';

// Cells 0, 9 and 18 can each hold 1, 4 or 7.
const FILL = { type: 'fill-notes', mode: 'corner' };
const UNDO = { type: 'undo' };
const strike = (cells, digit) => ({ type: 'strike', cells: [cells].flat(), digit, toggle: true });
const erase = (cell, more = {}) => ({ type: 'erase', mode: 'digit', cells: [cell], ...more });
const live = ({ layout, board }, cell) => digitsOf(liveCandidates(layout, board)[cell]).join('');
const struckIn = (actions, cell = 0) => digitsOf(play(actions).board[cell].struck).join('');

describe('a strike', () => {
  it('is a note taken out, and a second Fill does not bring it back', () => {
    const { board } = play([FILL, enter(0, 4, 'corner'), FILL]);
    expect([digitsOf(board[0].struck), digitsOf(board[0].corner)]).toEqual([[4], [1, 7]]);
  });

  it('is not a note that was never written, was tidied away, or cannot be there', () => {
    expect(struckIn([enter(0, 1, 'corner')])).toBe('');
    expect(struckIn([FILL, enter(9, 4)])).toBe('');
    expect(struckIn([enter(0, 2, 'corner'), enter(1, 5), enter(0, 2, 'corner')])).toBe('');
  });

  it('is not a note taken back at once, nor one that is still among the other kind', () => {
    expect(struckIn([enter(0, 1, 'corner'), enter(0, 1, 'corner')])).toBe('');
    expect(struckIn([FILL, enter(0, 4, 'centre'), enter(1, 2), enter(0, 4, 'corner')])).toBe('');
  });

  it('ends when the note is written again, restored by a hint, erased, undone or restarted', () => {
    const struck = [FILL, enter(0, 4, 'corner')];
    const hint = {
      type: 'hint',
      placements: [],
      eliminations: [],
      restored: [{ cell: 0, digit: 4 }],
    };
    for (const action of [enter(0, 4, 'centre'), hint, erase(0), UNDO, { type: 'restart' }]) {
      expect(struckIn([...struck, action])).toBe('');
    }
    expect(struckIn([...struck, enter(0, 4, 'corner'), enter(0, 4, 'corner')])).toBe('4');
  });
});

describe('live candidates', () => {
  it('recover when a digit is erased, all but the strikes', () => {
    const placed = play([strike(0, 7), enter(9, 4), enter(0, 1)]);
    expect([live(placed, 0), live(placed, 18)]).toEqual(['', '7']);
    const erased = play([erase(0), erase(9)], placed);
    expect([live(erased, 0), live(erased, 18)]).toEqual(['14', '147']);
  });

  it('are struck from a whole selection before they come back', () => {
    const struck = play([strike(0, 4), strike([0, 9], 4)]);
    expect([live(struck, 0), live(struck, 9)]).toEqual(['17', '17']);
    expect(play([strike([0, 9], 4)], struck).board).toEqual(play([]).board);
  });

  it('take no digit that a peer holds', () => {
    expect(() => play([strike(0, 2)])).toThrow(saying('Another 2 on the board'));
  });

  it('come back on Erase, which leaves the written notes alone', () => {
    const game = play([enter(0, 1, 'centre'), strike(0, 4), erase(0, { autoNotes: true })]);
    expect(game.board[0]).toEqual({ ...BLANK, centre: 1 });
  });
});

it('a single note takes a colour, changes it and loses it', () => {
  const paint = (digit, colour) => ({ type: 'colour-note', cells: [0], digit, colour });
  const colours = (...actions) => play(actions).board[0].noteColours;
  expect(colours(paint(4, 2), paint(1, 3), paint(4, 5))).toBe('3005');
  expect(colours(paint(1, 3), paint(4, 2), paint(4, 2))).toBe('3');
  const erased = play([FILL, paint(4, 2), erase(0, { mode: 'colour' })]).board[0];
  expect(erased).toEqual({ ...BLANK, corner: 0b1001001 });
});
