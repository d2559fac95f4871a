import { moveOf, type GameAction } from '../../game/actions.ts';
import { dayOf } from '../../game/days.ts';
import { gameOf, isSolved, withMoves } from '../../game/game.ts';
import type { GameRecord } from '../../game/record.ts';
import { digitsIn } from '../../puzzle/board-state.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { digitAt, gridStringOf } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { SAMPLES } from '../../testing/samples.ts';
import type { PlayedGame } from '../review.ts';

export const { givens: GIVENS, solution: SOLUTION } = SAMPLES.medium;
export const BLANKS = CLASSIC.cells.filter((cell) => GIVENS[cell] === '.');

export const rightDigit = (cell: Cell) => digitAt(SOLUTION, cell);
export const wrongDigit = (cell: Cell) => (rightDigit(cell) % CLASSIC.size) + 1;

export const enter = (cell: Cell, digit = rightDigit(cell)): GameAction => ({
  type: 'enter',
  mode: 'digit',
  cells: [cell],
  digit,
});

/** What the player does, after how many seconds' thought. */
export type Turn = readonly [seconds: number, action: GameAction];

export const steadily = (cells: readonly Cell[], seconds = 3) =>
  cells.map((cell): Turn => [seconds, enter(cell)]);

export function recordWith(changes: Partial<GameRecord> = {}): GameRecord {
  const { playedAt = new Date(2024, 3, 9, 12).getTime(), elapsedMs = 300_000 } = changes;
  return {
    id: 1,
    rules: CLASSIC.rules,
    givens: GIVENS,
    solution: SOLUTION,
    digits: SOLUTION,
    level: 'medium',
    origin: 'generated',
    title: null,
    daily: null,
    status: 'won',
    help: [],
    replay: false,
    elapsedMs,
    startedAt: playedAt - elapsedMs,
    playedAt,
    day: dayOf(playedAt),
    ...changes,
  };
}

/** A game played by the real rules. It is given up if the turns do not finish it. */
export function played(turns: readonly Turn[], changes: Partial<GameRecord> = {}): PlayedGame {
  let game = gameOf(recordWith(changes));
  let atMs = 0;
  for (const [seconds, action] of turns) {
    atMs += seconds * 1000;
    game = withMoves(game, [moveOf(game, action, { atMs, tidyNotes: true })!]);
  }
  const digits = gridStringOf(digitsIn(game.board));
  const status = isSolved(game) ? 'won' : 'given-up';
  return { record: recordWith({ digits, status, elapsedMs: atMs, ...changes }), moves: game.log };
}
