import type { Mode } from '../../editing/edits.ts';
import { digitAt } from '../../puzzle/grid.ts';
import { moveOf, type GameAction } from '../actions.ts';
import { gameOf, withMoves, type Game } from '../game.ts';

/** The top row reads 1 to 9, so cell n of it holds n + 1. */
export const SOLUTION =
  '123456789456789123789123456234567891567891234891234567345678912678912345912345678';

/** The top three rows are blank. Moves are judged against SOLUTION, so no proof is needed. */
export const GIVENS = '.'.repeat(27) + SOLUTION.slice(27);

export const enter = (cells: number | number[], digit: number, mode: Mode = 'digit') =>
  ({ type: 'enter', mode, cells: [cells].flat(), digit }) satisfies GameAction;

export const WINNING_MOVES = Array.from({ length: 27 }, (_, cell) =>
  enter(cell, digitAt(SOLUTION, cell)),
);

export function play(
  actions: GameAction[],
  from = gameOf({ givens: GIVENS, solution: SOLUTION }),
  tidyNotes = true,
): Game {
  return actions.reduce((game, action) => {
    const move = moveOf(game, action, { atMs: game.log.length, tidyNotes });
    return move ? withMoves(game, [move]) : game;
  }, from);
}
