import { describe, expect, it } from 'vitest';
import { enter, GIVENS, play, SOLUTION } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { CLASSIC, layoutOf } from '../../../src-shared/puzzle/layout.ts';
import { gameCells, remainingDigits } from './cells.ts';
import { finishedHouses } from './finished-houses.ts';
import { nextHighlight, withHighlights } from './highlights.ts';

describe('the pad', () => {
  const onesLeft = (cells) => remainingDigits(CLASSIC, play([enter(cells, 1)]).board)[0];

  it('ticks a digit only when none of it clashes', () => {
    expect(onesLeft([0, 15, 21])).toBe(0);
    expect(onesLeft([0, 15, 22])).toBe(1);
    expect(onesLeft([0, 15, 21, 1])).toBeGreaterThan(0);
  });
});

describe('highlights', () => {
  function highlighted(actions, highlights, kind) {
    const game = play(actions);
    const view = { ...game, rules: CLASSIC.rules, bookmark: undefined, status: 'playing' };
    const cells = withHighlights(game, gameCells(view, { mistakes: 'never' }), highlights);
    return cells.flatMap((cell, index) => (cell[kind] ? index : []));
  }

  it('go by the notes, or by what fits where there are none', () => {
    const actions = [enter(0, 1), enter(12, 4, 'centre')];
    expect(highlighted(actions, { highlightDigit: 1 }, 'highlighted')).toEqual([15, 21, 24]);
    expect(highlighted(actions, { highlightBivalue: true }, 'bivalue')).toEqual([3, 6, 9, 18]);
  });

  it('step past finished digits, and then off', () => {
    const remaining = [2, 0, 1, 0];
    expect([0, 1, 3].map((from) => nextHighlight(remaining, from, 1))).toEqual([1, 3, 0]);
    expect(nextHighlight(remaining, 0, -1)).toBe(3);
  });
});

describe('a house is finished', () => {
  const layout = layoutOf({ size: 4 });
  const before = '.234341.........';

  it('by the digit that fills it without a clash', () => {
    const houses = finishedHouses(layout, before, `1${before.slice(1)}`);
    expect(houses.map((house) => layout.houses[house])).toEqual([
      [0, 1, 2, 3],
      [0, 1, 4, 5],
    ]);
  });

  it('not by a clash, an erasure, or many digits at once', () => {
    expect(finishedHouses(layout, before, `2${before.slice(1)}`)).toEqual([]);
    expect(finishedHouses(layout, `1${before.slice(1)}`, before)).toEqual([]);
    expect(finishedHouses(CLASSIC, GIVENS, SOLUTION)).toEqual([]);
  });
});
