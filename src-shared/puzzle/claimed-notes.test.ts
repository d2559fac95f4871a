import { describe, expect, it } from 'vitest';
import type { GameAction } from '../game/actions.ts';
import { enter, play, SOLUTION } from '../game/testing/plain-puzzle.ts';
import { hasDigit, maskOf } from './candidates.ts';
import { CLASSIC } from './layout.ts';
import { claimedNotes, stillClaimed } from './claimed-notes.ts';

const lackingTheirAnswer = (...actions: GameAction[]) =>
  claimedNotes(CLASSIC, play(actions).board, SOLUTION).flatMap((mask, cell) =>
    mask && !hasDigit(mask, Number(SOLUTION[cell])) ? [cell] : [],
  );

describe('the notes that a hint may fault', () => {
  it('are not corner notes that rightly place a digit in its box', () => {
    expect(lackingTheirAnswer(enter([0, 9], 1, 'corner'))).toEqual([]);
  });

  it('are a lone wrong note, and centre notes without the answer', () => {
    expect(lackingTheirAnswer(enter(9, 1, 'corner'))).toEqual([9]);
    expect(lackingTheirAnswer(enter([0, 9], 1, 'centre'))).toEqual([9]);
  });

  it('are full notes from which the answer was struck', () => {
    const fill = { type: 'fill-notes', mode: 'corner' } as const;
    expect(lackingTheirAnswer(fill, enter([0, 9, 18], 1, 'corner'))).toEqual([0]);
  });
});

it('lets an open hint see a corrected note, but none that was begun since', () => {
  const answer = Number(SOLUTION[9]);
  const before = [enter(9, 1, 'centre')];
  const whenAsked = claimedNotes(CLASSIC, play(before).board, SOLUTION);
  const { board } = play([...before, enter(9, answer, 'centre'), enter(18, 1, 'centre')]);
  const notes = stillClaimed(CLASSIC, board, SOLUTION, whenAsked);
  expect(claimedNotes(CLASSIC, board, SOLUTION)[18]).toBe(maskOf([1]));
  expect([notes[9], notes[18]]).toEqual([maskOf([1, answer]), 0]);
});
