import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODES } from '../editing/edits.ts';
import { gameOf, isSolved, type Game } from './game.ts';
import { enter, GIVENS, play, SOLUTION, WINNING_MOVES } from './testing/plain-puzzle.ts';
import { BLANK } from '../puzzle/board-state.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { saying } from '../testing/saying.ts';
import type { GameAction } from './actions.ts';

const fresh = play([]);
const [UNDO, REDO, REWIND] = [{ type: 'undo' }, { type: 'redo' }, { type: 'rewind' }] as const;

const topRow = (game: Game) =>
  game.board
    .slice(0, 9)
    .map((state) => state.digit)
    .join('');

describe('digits', () => {
  it('wins only when every digit is the solution’s', () => {
    expect(isSolved(play(WINNING_MOVES))).toBe(true);
    expect(isSolved(play([...WINNING_MOVES.slice(1), enter(0, 2)]))).toBe(false);
  });

  it('refuses to change a given, and says why', () => {
    const erase: GameAction = { type: 'erase', mode: 'digit', cells: [27] };
    for (const action of [enter(27, 5), enter(27, 5, 'corner'), erase]) {
      expect(() => play([action])).toThrow(saying('Row 4, column 1 is a clue'));
    }
  });

  it('passes over the givens in a mixed selection', () => {
    const { board } = play([enter([0, 27], 7)]);
    expect([board[0].digit, board[27].digit]).toEqual([7, 2]);
  });

  it('keeps a digit typed twice, and takes out one toggled twice', () => {
    expect(play([enter(0, 1), enter(0, 1)]).log).toHaveLength(1);
    expect(play([enter(0, 1), { ...enter(0, 1), toggle: true }]).board[0]).toEqual(BLANK);
  });
});

describe('notes', () => {
  const noted = play([
    enter([1, 9, 13], 1, 'corner'),
    enter(2, 1, 'centre'),
    enter(1, 2, 'corner'),
  ]);

  it('adds a note to a whole selection before it takes it away', () => {
    const all = play([enter([1, 3], 1, 'corner')], noted);
    expect([all.board[1].corner, all.board[3].corner]).toEqual([0b11, 0b1]);
    const none = play([enter([1, 3], 1, 'corner')], all);
    expect([none.board[1].corner, none.board[3].corner]).toEqual([0b10, 0]);
  });

  it('tidies the peers’ notes on placing, and one undo restores them all', () => {
    const placed = play([enter(0, 1)], noted);
    expect([1, 9, 13].map((cell) => placed.board[cell].corner)).toEqual([0b10, 0, 0b1]);
    expect(placed.board[2].centre).toBe(0);
    expect(play([UNDO], placed).board).toEqual(noted.board);
  });

  it('tidies nothing when the digit clashes, or when tidying is off', () => {
    expect(play([enter(0, 2)], noted).log.at(-1)!.changes).toHaveLength(1);
    expect(play([enter(0, 1)], noted, false).log.at(-1)!.changes).toHaveLength(1);
  });

  it('fills every blank in one move, leaving out what hints have ruled out', () => {
    const eliminations = [{ cell: 0, digit: 4 }];
    const hinted = play([{ type: 'hint', placements: [], eliminations, restored: [] }]);
    const filled = play([{ type: 'fill-notes', mode: 'centre' }], hinted);
    expect(digitsOf(filled.board[0].centre)).toEqual([1, 7]);
    expect(digitsOf(filled.board[9].centre)).toEqual([1, 4, 7]);
    expect(play([UNDO], filled).board).toEqual(hinted.board);
    expect(play([UNDO, UNDO], filled).board[0].ruledOut).toBe(0);
  });

  it('erases a layer at a time: the digit, the notes under it, the colour', () => {
    const erase: GameAction = { type: 'erase', mode: 'digit', cells: [0] };
    const full = play([enter(0, 3, 'colour'), enter(0, 1, 'centre'), enter(0, 4)]);
    expect(play([erase], full).board[0]).toEqual({ ...BLANK, centre: 1, colour: 3 });
    expect(play([erase, erase], full).board[0]).toEqual({ ...BLANK, colour: 3 });
    expect(play([erase, erase, erase], full).board[0]).toEqual(BLANK);
    expect(play([{ ...erase, mode: 'colour' }], full).board[0].digit).toBe(4);
  });

  it('colours a given, and erases that colour alone', () => {
    const coloured = play([enter(27, 3, 'colour')]);
    expect(coloured.board[27].colour).toBe(3);
    const erased = play([{ type: 'erase', mode: 'digit', cells: [27] }], coloured);
    expect(erased.board).toEqual(fresh.board);
  });
});

describe('rewinding', () => {
  it('goes to just before the first mistake, and can be undone', () => {
    const astray = play([enter(0, 1), enter(1, 5), enter(2, 3), enter(3, 7)]);
    expect(topRow(play([REWIND], astray))).toBe('100000000');
    expect(play([REWIND, UNDO], astray).board).toEqual(astray.board);
  });

  it('passes over a slip that was put right', () => {
    const game = play([enter(0, 4), enter(0, 1), enter(1, 2), enter(2, 9), REWIND]);
    expect(topRow(game)).toBe('120000000');
  });

  it('goes back past a fixed mistake that led to another', () => {
    const game = play([enter(8, 9), enter(0, 4), enter(3, 1), enter(0, 1), REWIND]);
    expect(topRow(game)).toBe('000000009');
  });

  it('moves nothing when all is right', () => {
    expect(play([enter(0, 1), REWIND]).log).toHaveLength(1);
  });
});

describe('any run of actions', () => {
  const cells = fc.uniqueArray(fc.nat(26), { minLength: 1, maxLength: 3 });
  const mode = fc.constantFrom(...MODES);
  const actions = fc.array(
    fc.oneof(
      fc.tuple(cells, fc.integer({ min: 1, max: 9 })).map(([at, digit]) => enter(at, digit)),
      fc.tuple(cells, fc.integer({ min: 1, max: 9 })).map(([at, n]) => enter(at, n, 'colour')),
      fc.record({ type: fc.constant('erase' as const), mode, cells }),
      fc.constantFrom<GameAction>(UNDO, REDO, REWIND, { type: 'restart' }),
      fc.constant<GameAction>({ type: 'fill-notes', mode: 'corner' }),
    ),
    { maxLength: 40, size: 'max' },
  );

  it('undoes to the givens, redoes to where it was, and is rebuilt from its log', () => {
    const holds = fc.property(actions, (run) => {
      const game = play(run);
      expect(gameOf({ givens: GIVENS, solution: SOLUTION }, game.log)).toEqual(game);
      const back = play(
        game.done.map(() => UNDO),
        game,
      );
      expect(back.board).toEqual(fresh.board);
      expect(
        play(
          game.done.map(() => REDO),
          back,
        ).board,
      ).toEqual(game.board);
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
  });

  it('drops what could be redone at the next move', () => {
    expect(topRow(play([enter(0, 1), UNDO, enter(1, 2), REDO]))).toBe('020000000');
  });
});

describe('the bookmark', () => {
  const [SET, BACK] = [{ type: 'bookmark' }, { type: 'back-to-bookmark' }] as const;
  const before = play([enter(0, 1), enter(2, 3, 'corner')]);
  const trial = play([SET, enter(1, 5), enter(3, 2, 'colour')], before);

  it('brings back digits, notes and colours, in one move that can be undone', () => {
    expect(play([BACK], trial).board).toEqual(before.board);
    expect(play([BACK, UNDO], trial).board).toEqual(trial.board);
  });

  it('is rebuilt from the log, and is no step for Undo', () => {
    expect(gameOf({ givens: GIVENS, solution: SOLUTION }, trial.log)).toEqual(trial);
    expect(topRow(play([enter(0, 1), SET, UNDO]))).toBe('000000000');
    expect(topRow(play([enter(0, 1), UNDO, SET, REDO]))).toBe('100000000');
  });

  it.each(['remove-bookmark', 'restart'] as const)('ends with %s', (type) => {
    expect(() => play([{ type }, BACK], trial)).toThrow(saying('no bookmark'));
  });
});
