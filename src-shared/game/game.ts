import { unedited, withEdits, type EditedBoard } from '../editing/undo.ts';
import {
  changesBetween,
  reversed,
  startingBoard,
  withChanges,
  wrongCells,
  type BoardState,
} from '../puzzle/board-state.ts';
import { layoutFor, unpackBoard, type BoardText } from '../puzzle/board-text.ts';
import { digitAt, type GridString } from '../puzzle/grid.ts';
import type { Move } from './record.ts';
import { withUnrecordedStrikes } from './unrecorded-strikes.ts';

/** A game's log and what follows from it. Only the log is saved. */
export interface Game extends EditedBoard<Move> {
  readonly solution: GridString;
  readonly log: readonly Move[];
  /** The board as it stood when the bookmark was set. */
  readonly bookmark: BoardState | null;
}

export function withMoves(game: Game, moves: readonly Move[]): Game {
  const after = (some: readonly Move[]): EditedBoard<Move> =>
    withEdits(
      game,
      some.filter(({ kind }) => kind !== 'bookmark' && kind !== 'remove-bookmark'),
    );
  const last = moves.findLastIndex(
    ({ kind }) => kind === 'bookmark' || kind === 'remove-bookmark' || kind === 'restart',
  );
  let { bookmark } = game;
  if (last >= 0)
    bookmark = moves[last].kind === 'bookmark' ? after(moves.slice(0, last)).board : null;
  return { ...after(moves), solution: game.solution, log: [...game.log, ...moves], bookmark };
}

export function gameOf(
  puzzle: Pick<BoardText, 'rules' | 'givens'> & Pick<Game, 'solution'>,
  log: readonly Move[] = [],
): Game {
  const start = unedited(layoutFor(puzzle), startingBoard(puzzle.givens));
  return withMoves(
    { ...start, solution: puzzle.solution, log: [], bookmark: null },
    withUnrecordedStrikes(start, log),
  );
}

/** The move that opens a game with the digits and notes that its puzzle came with, if any. */
export function openingMove({ givens, digits, notes }: BoardText): Move | undefined {
  const reached = unpackBoard({ givens, digits, notes });
  const changes = changesBetween(startingBoard(givens), reached).filter(
    ({ after }) => !after.given,
  );
  return changes.length > 0 ? { kind: 'import', atMs: 0, changes } : undefined;
}

export const isSolved = ({ board, solution }: Game): boolean =>
  board.every(({ digit }, cell) => digit === digitAt(solution, cell));

/**
 * The board as it last stood with no wrong digit. A slip that was put right at once is passed over;
 * one that led to another is not, even if it has since been fixed.
 */
export function lastCorrectBoard(game: Game): BoardState {
  let { board } = game;
  for (const move of game.log.toReversed()) {
    if (wrongCells(board, game.solution).length === 0) break;
    board = withChanges(board, reversed(move.changes));
  }
  return board;
}
