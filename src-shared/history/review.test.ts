import { describe, expect, test } from 'vitest';
import type { GameAction } from '../game/actions.ts';
import { digitsIn } from '../puzzle/board-state.ts';
import { gridStringOf } from '../puzzle/grid.ts';
import { reviewOf, rightDigitsIn } from './review.ts';
import {
  BLANKS,
  enter,
  GIVENS,
  played,
  rightDigit,
  SOLUTION,
  steadily,
  wrongDigit,
} from './testing/played.ts';

const [first, second, ...rest] = BLANKS;
const note: GameAction = { type: 'enter', mode: 'corner', cells: [second], digit: 4 };

test('frames run from the givens to the solution, undoing included', () => {
  const { frames, blanks, stalls, firstMistake } = reviewOf(
    played([[1, enter(first)], [1, { type: 'undo' }], ...steadily(BLANKS)]),
  );
  expect(frames.slice(0, 4).map(({ right }) => right)).toEqual([0, 1, 0, 1]);
  expect(gridStringOf(digitsIn(frames[0].board))).toBe(GIVENS);
  expect(gridStringOf(digitsIn(frames.at(-1)!.board))).toBe(SOLUTION);
  expect(frames.at(-1)!.right).toBe(blanks);
  expect(stalls).toEqual([]);
  expect(firstMistake).toBeNull();
});

test('the first mistake is found even though it was undone', () => {
  const { firstMistake, frames } = reviewOf(
    played([
      [2, note],
      [2, enter(first, wrongDigit(first))],
      [2, enter(second, wrongDigit(second))],
      [2, { type: 'undo' }],
      [2, { type: 'undo' }],
      ...steadily(BLANKS),
    ]),
  );
  expect(firstMistake).toEqual({
    frame: 2,
    cell: first,
    digit: wrongDigit(first),
    fixedAtMs: 10_000,
  });
  expect(frames[3].wrong).toEqual([first, second]);
  expect(gridStringOf(rightDigitsIn(frames[3]))).toBe(GIVENS);
});

test('a mistake may never be fixed', () => {
  const { firstMistake } = reviewOf(played([[2, enter(first, wrongDigit(first))]]));
  expect(firstMistake?.fixedAtMs).toBeNull();
});

describe('a stall', () => {
  test('is not ended by a note or a wrong digit', () => {
    const { stalls, msByCell } = reviewOf(
      played([
        [3, enter(first)],
        [15, note],
        [15, enter(second, wrongDigit(second))],
        [15, enter(second)],
        ...steadily(rest),
      ]),
    );
    expect([msByCell[first], msByCell[second]]).toEqual([3000, 45_000]);
    expect(stalls).toEqual([
      {
        frame: 1,
        fromMs: 3000,
        toMs: 48_000,
        endedBy: { cell: second, digit: rightDigit(second) },
      },
    ]);
  });

  test('is long by the player’s own pace', () => {
    const turns = [
      [60, enter(first)] as const,
      [200, enter(second)] as const,
      ...steadily(rest, 40),
    ];
    expect(reviewOf(played(turns)).stalls.map(({ frame }) => frame)).toEqual([1]);
  });

  test('may last until the game is given up, even with no move made', () => {
    expect(reviewOf(played([], { elapsedMs: 90_000 })).stalls).toEqual([
      { frame: 0, fromMs: 0, toMs: 90_000, endedBy: null },
    ]);
  });
});
