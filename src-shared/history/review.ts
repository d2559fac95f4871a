import { CELLS } from '../classic/cells.ts';
import type { GameRecord, Move } from '../game/record.ts';
import {
  digitsIn,
  startingBoard,
  withChanges,
  wrongCells,
  type BoardState,
  type Change,
} from '../puzzle/board-state.ts';
import type { Candidate, Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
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
  readonly position: BoardState;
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
  readonly mendedAtMs: number | null;
}

export interface Review {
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
  after.digit === Number(solution[cell]);

function framesOf({ record, moves }: PlayedGame): Frame[] {
  const frames: Frame[] = [
    { atMs: 0, position: startingBoard(record.givens), right: 0, wrong: [] },
  ];
  for (const { atMs, changes } of moves) {
    const position = withChanges(frames[frames.length - 1].position, changes);
    const wrong = wrongCells(position, record.solution);
    const entered = position.filter(({ digit }, cell) => digit && record.givens[cell] === '.');
    frames.push({ atMs, position, right: entered.length - wrong.length, wrong });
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

function timeByCell(waits: readonly Wait[]): number[] {
  const times = CELLS.map(() => 0);
  for (const wait of waits) if (wait.endedBy) times[wait.endedBy.cell] += lengthOf(wait);
  return times;
}

function firstMistakeOf({ record, moves }: PlayedGame, frames: readonly Frame[]): Mistake | null {
  for (const [index, move] of moves.entries()) {
    const slip = placements(move).find((change) => !isRight(change, record));
    if (!slip) continue;
    const { cell, after } = slip;
    const frame = index + 1;
    const mended = frames.slice(frame).find(({ position }) => position[cell].digit !== after.digit);
    return { frame, cell, digit: after.digit, mendedAtMs: mended?.atMs ?? null };
  }
  return null;
}

/** The board without its wrong digits: what logic can reason from. */
export const rightDigitsIn = ({ position, wrong }: Frame): Grid =>
  digitsIn(position).map((digit, cell) => (wrong.includes(cell) ? 0 : digit));

export function reviewOf(game: PlayedGame): Review {
  const frames = framesOf(game);
  const waits = waitsOf(game);
  return {
    frames,
    blanks: frames[0].position.filter(({ digit }) => digit === 0).length,
    stalls: stallsAmong(waits),
    msByCell: timeByCell(waits),
    firstMistake: firstMistakeOf(game, frames),
  };
}
