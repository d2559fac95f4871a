import { describe, expect, test } from 'vitest';
import { solutionOf } from '../classic/testing/puzzles.ts';
import type { GameAction } from '../game/actions.ts';
import { nextHint } from '../logic/hint.ts';
import { digitsIn } from '../puzzle/board-state.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { STRUCK_GAME } from '../testing/samples.ts';
import { hintRequestAt, reviewOf } from './review.ts';
import {
  BLANKS,
  enter,
  GIVENS,
  played,
  rightDigit,
  SOLUTION,
  steadily,
  wrongDigit,
  type Turn,
} from './testing/played.ts';

const [first, second, ...rest] = BLANKS;
const note: GameAction = { type: 'enter', mode: 'corner', cells: [second], digit: 4 };

test('frames run from the givens to the solution, undoing included', () => {
  const { frames, blanks, stalls, mistakes, hints } = reviewOf(
    played([[1, enter(first)], [1, { type: 'undo' }], ...steadily(BLANKS)]),
  );
  expect(frames.slice(0, 4).map(({ right }) => right)).toEqual([0, 1, 0, 1]);
  expect(gridStringOf(digitsIn(frames[0].board))).toBe(GIVENS);
  expect(gridStringOf(digitsIn(frames.at(-1)!.board))).toBe(SOLUTION);
  expect(frames.at(-1)!.right).toBe(blanks);
  expect(stalls).toEqual([]);
  expect([mistakes, hints]).toEqual([[], []]);
});

test('every mistake is found once, even though it was undone and redone', () => {
  const { mistakes, frames } = reviewOf(
    played([
      [2, note],
      [2, enter(first, wrongDigit(first))],
      [2, enter(second, wrongDigit(second))],
      [2, { type: 'undo' }],
      [2, { type: 'undo' }],
      [2, { type: 'redo' }],
      ...steadily(BLANKS),
    ]),
  );
  expect(mistakes).toEqual([
    { frame: 2, cell: first, digit: wrongDigit(first), fixedAtMs: 10_000 },
    { frame: 3, cell: second, digit: wrongDigit(second), fixedAtMs: 8000 },
  ]);
  expect(frames[3].wrong).toEqual([first, second]);
  expect(gridStringOf(hintRequestAt(CLASSIC, frames[3], SOLUTION).grid)).toBe(GIVENS);
});

test('a mistake may never be fixed', () => {
  const { mistakes } = reviewOf(played([[2, enter(first, wrongDigit(first))]]));
  expect(mistakes[0].fixedAtMs).toBeNull();
});

test('hints and reveals are told from the player’s own moves', () => {
  const placements = [{ cell: second, digit: rightDigit(second) }];
  const { hints, frames } = reviewOf(
    played([
      [1, enter(first)],
      [1, { type: 'hint', placements, eliminations: [], restored: [] }],
      [1, { type: 'reveal', cell: rest[0] }],
      [1, { type: 'undo' }],
    ]),
  );
  expect(hints).toEqual([2, 3]);
  expect(frames.map(({ hinted }) => hinted)).toEqual([
    [],
    [],
    [second],
    [second, rest[0]],
    [second],
  ]);
});

test.each([
  [25, true],
  [2, false],
])('%i singles filled in at the end are counted apart from hints', (left, early) => {
  const review = reviewOf(
    played([...steadily(BLANKS.slice(left)), [1, { type: 'finish', early }]]),
  );
  expect(review).toMatchObject({ hints: [], filledIn: left });
  expect(review.frames.at(-1).hinted).toEqual([]);
});

test('the move at a stall builds on the right strikes made during it', () => {
  const { givens, digits, strikes } = STRUCK_GAME;
  const solution = gridStringOf(solutionOf(gridOf(givens)));
  const strike = ({ cell, digit }): Turn => [
    1,
    { type: 'enter', mode: 'corner', cells: [cell], digit },
  ];
  const game = played(
    [
      ...[...digits].flatMap((digit, cell): Turn[] =>
        digit === givens[cell] ? [] : [[1, enter(cell, Number(digit))]],
      ),
      [1, { type: 'fill-notes', mode: 'corner' }],
      ...[...strikes, { cell: 0, digit: Number(solution[0]) }].map(strike),
    ],
    { givens, solution, elapsedMs: 600_000 },
  );
  const { frames, stalls } = reviewOf(game);
  expect(
    nextHint(CLASSIC, hintRequestAt(CLASSIC, frames[stalls[0].frame], solution)),
  ).toMatchObject({
    step: { technique: 'hidden-single', placements: [{ cell: 2, digit: 4 }] },
  });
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
