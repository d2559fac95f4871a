import { describe, expect, it } from 'vitest';
import type { GameAction } from '../game/actions.ts';
import { enter, play, SOLUTION } from '../game/testing/plain-puzzle.ts';
import { hasDigit } from './candidates.ts';
import { CLASSIC } from './layout.ts';
import { claimedNotes } from './claimed-notes.ts';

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
