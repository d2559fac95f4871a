import {
  reversed,
  startingBoard,
  withChanges,
  wrongCells,
  type BoardState,
} from '../puzzle/board-state.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Move } from './record.ts';

/** A game's log and what follows from it. Only the log is saved. */
export interface Game {
  readonly givens: GridString;
  readonly solution: GridString;
  readonly log: readonly Move[];
  readonly position: BoardState;
  /** The moves that Undo and Redo would take, the next one last. */
  readonly done: readonly Move[];
  readonly undone: readonly Move[];
}

function restack(move: Move, done: Move[], undone: Move[]): void {
  if (move.kind === 'undo') undone.push(...done.splice(-1));
  else if (move.kind === 'redo') done.push(...undone.splice(-1));
  else {
    done.push(move);
    undone.length = 0;
  }
}

export function withMoves(game: Game, moves: readonly Move[]): Game {
  const done = [...game.done];
  const undone = [...game.undone];
  let { position } = game;
  for (const move of moves) {
    restack(move, done, undone);
    position = withChanges(position, move.changes);
  }
  return { ...game, log: [...game.log, ...moves], position, done, undone };
}

export const gameOf = (givens: GridString, solution: GridString, log: readonly Move[] = []): Game =>
  withMoves(
    { givens, solution, log: [], position: startingBoard(givens), done: [], undone: [] },
    log,
  );

export const isSolved = ({ position, solution }: Game): boolean =>
  position.every((state, cell) => state.digit === Number(solution[cell]));

/**
 * The board as it last stood with no wrong digit. A slip that was put right at once is passed over;
 * one that led to another is not, even if it has since been mended.
 */
export function lastSoundPosition(game: Game): BoardState {
  let { position } = game;
  for (const move of game.log.toReversed()) {
    if (wrongCells(position, game.solution).length === 0) break;
    position = withChanges(position, reversed(move.changes));
  }
  return position;
}
