import type { GameRecord, Move } from '../game/record.ts';
import {
  answerIn,
  blankCount,
  digitsIn,
  startingBoard,
  withChanges,
  wrongCells,
  type BoardState,
  type Change,
} from '../puzzle/board-state.ts';
import type { Candidate, Cell } from '../puzzle/cells.ts';
import { digitAt, type Grid } from '../puzzle/grid.ts';
import { layoutOf, type Layout } from '../puzzle/layout.ts';
import { medianOf } from './summary.ts';

/** A stall lasts at least this long, and several times the player's usual wait in this game. */
const SHORTEST_STALL_MS = 20_000;
const TIMES_THE_USUAL = 3;

export interface PlayedGame {
  readonly record: GameRecord;
  readonly moves: readonly Move[];
}

/** The board after some number of moves. Frame 0 is the puzzle as given. */
export interface Frame {
  readonly atMs: number;
  readonly board: BoardState;
  /** How many of the puzzle's blanks hold their right digit. */
  readonly right: number;
  readonly wrong: readonly Cell[];
}

/** The wait for the next right digit. Notes and wrong digits do not end it. */
export interface Wait {
  /** The board that the player was faced with. */
  readonly frame: number;
  readonly fromMs: number;
  readonly toMs: number;
  /** Null where the game was given up first. */
  readonly endedBy: Candidate | null;
}

interface Mistake extends Candidate {
  readonly frame: number;
  /** When the digit left its cell, if it ever did. */
  readonly fixedAtMs: number | null;
}

export interface Review {
  readonly layout: Layout;
  readonly frames: readonly Frame[];
  readonly blanks: number;
  /** The long waits. */
  readonly stalls: readonly Wait[];
  /** How long each cell kept the player waiting. */
  readonly msByCell: readonly number[];
  readonly firstMistake: Mistake | null;
}

const placements = ({ changes }: Move): Change[] =>
  changes.filter(({ before, after }) => after.digit !== 0 && after.digit !== before.digit);

const isRight = ({ cell, after }: Change, { solution }: GameRecord): boolean =>
  after.digit === digitAt(solution, cell);

function framesOf({ record, moves }: PlayedGame): Frame[] {
  const frames: Frame[] = [{ atMs: 0, board: startingBoard(record.givens), right: 0, wrong: [] }];
  for (const { atMs, changes } of moves) {
    const board = withChanges(frames[frames.length - 1].board, changes);
    const wrong = wrongCells(board, record.solution);
    const entered = board.filter(answerIn);
    frames.push({ atMs, board, right: entered.length - wrong.length, wrong });
  }
  return frames;
}

function waitsOf({ record, moves }: PlayedGame): Wait[] {
  const waits: Wait[] = [];
  let since = { frame: 0, fromMs: 0 };
  for (const [index, move] of moves.entries()) {
    const found = placements(move).find((change) => isRight(change, record));
    if (!found) continue;
    const endedBy = { cell: found.cell, digit: found.after.digit };
    waits.push({ ...since, toMs: move.atMs, endedBy });
    since = { frame: index + 1, fromMs: move.atMs };
  }
  if (record.status === 'given-up') waits.push({ ...since, toMs: record.elapsedMs, endedBy: null });
  return waits;
}

export const lengthOf = ({ fromMs, toMs }: Wait): number => toMs - fromMs;

function stallsAmong(waits: readonly Wait[]): Wait[] {
  // A handful of waits says nothing about the player's pace.
  const usual = waits.length >= 5 ? medianOf(waits.map(lengthOf)) : 0;
  const shortest = Math.max(SHORTEST_STALL_MS, TIMES_THE_USUAL * usual);
  return waits.filter((wait) => lengthOf(wait) >= shortest);
}

function timeByCell({ cells }: Layout, waits: readonly Wait[]): number[] {
  const times = cells.map(() => 0);
  for (const wait of waits) if (wait.endedBy) times[wait.endedBy.cell] += lengthOf(wait);
  return times;
}

function firstMistakeOf({ record, moves }: PlayedGame, frames: readonly Frame[]): Mistake | null {
  for (const [index, move] of moves.entries()) {
    const slip = placements(move).find((change) => !isRight(change, record));
    if (!slip) continue;
    const { cell, after } = slip;
    const frame = index + 1;
    const fixed = frames.slice(frame).find(({ board }) => board[cell].digit !== after.digit);
    return { frame, cell, digit: after.digit, fixedAtMs: fixed?.atMs ?? null };
  }
  return null;
}

/** The board without its wrong digits: what logic can reason from. */
export const rightDigitsIn = ({ board, wrong }: Frame): Grid =>
  digitsIn(board).map((digit, cell) => (wrong.includes(cell) ? 0 : digit));

export function reviewOf(game: PlayedGame): Review {
  const frames = framesOf(game);
  const waits = waitsOf(game);
  const layout = layoutOf(game.record.rules);
  return {
    layout,
    frames,
    blanks: blankCount(frames[0].board),
    stalls: stallsAmong(waits),
    msByCell: timeByCell(layout, waits),
    firstMistake: firstMistakeOf(game, frames),
  };
}
