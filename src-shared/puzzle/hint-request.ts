import { digitsIn, type BoardState } from './board-state.ts';
import { digitsOf } from './candidates.ts';
import type { Grid } from './grid.ts';
import type { HintRequest } from './hint.ts';

/** All of a board that a hint builds on, but for its notes: only some of those can be faulted. */
export const hintRequestOf = (board: BoardState, solution: Grid): HintRequest => ({
  grid: digitsIn(board),
  solution,
  struck: board.map(({ struck }) => struck),
  // A board from outside may claim that its true digit is ruled out. Logic must not build on that.
  applied: board.flatMap(({ ruledOut }, cell) =>
    digitsOf(ruledOut).flatMap((digit) => (digit === solution[cell] ? [] : { cell, digit })),
  ),
});
