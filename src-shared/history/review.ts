import {
  startingPosition,
  withChanges,
  wrongCells,
  type Change,
  type Position,
} from '../game/position.ts';
import type { GameRecord, Move } from '../game/record.ts';
import type { Candidate, Cell } from '../grid/cells.ts';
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
  readonly position: Position;
  /** How many of the puzzle's blanks hold their right digit. */
  readonly right: number;
  readonly wrong: readonly Cell[];
}

/** A long wait for the next right digit. Notes and wrong digits do not end it. */
export interface Stall {
  /** The board that the player was faced with. */
  readonly frame: number;
  readonly fromMs: number;
  readonly toMs: number;
  /** Null where the game was given up first. */
  readonly endedBy: Candidate | null;
}

export interface Mistake extends Candidate {
  readonly frame: number;
  /** When the digit left its cell, if it ever did. */
  readonly mendedAtMs: number | null;
}

export interface Review {
  readonly frames: readonly Frame[];
  readonly blanks: number;
  readonly stalls: readonly Stall[];
  readonly firstMistake: Mistake | null;
}

const placements = ({ changes }: Move): Change[] =>
  changes.filter(({ before, after }) => after.digit !== 0 && after.digit !== before.digit);

const isRight = ({ cell, after }: Change, { solution }: GameRecord): boolean =>
  after.digit === Number(solution[cell]);

function framesOf({ record, moves }: PlayedGame): Frame[] {
  const frames: Frame[] = [
    { atMs: 0, position: startingPosition(record.givens), right: 0, wrong: [] },
  ];
  for (const { atMs, changes } of moves) {
    const position = withChanges(frames[frames.length - 1].position, changes);
    const wrong = wrongCells(position, record.solution);
    const entered = position.filter(({ digit }, cell) => digit && record.givens[cell] === '.');
    frames.push({ atMs, position, right: entered.length - wrong.length, wrong });
  }
  return frames;
}

function stallsOf({ record, moves }: PlayedGame): Stall[] {
  const waits: Stall[] = [];
  let since = { frame: 0, fromMs: 0 };
  for (const [index, move] of moves.entries()) {
    const found = placements(move).find((change) => isRight(change, record));
    if (!found) continue;
    const endedBy = { cell: found.cell, digit: found.after.digit };
    waits.push({ ...since, toMs: move.atMs, endedBy });
    since = { frame: index + 1, fromMs: move.atMs };
  }
  const lengthOf = ({ fromMs, toMs }: Stall): number => toMs - fromMs;
  // A handful of waits says nothing about the player's pace.
  const usual = waits.length >= 5 ? medianOf(waits.map(lengthOf)) : 0;
  if (record.status === 'given-up') waits.push({ ...since, toMs: record.elapsedMs, endedBy: null });
  const shortest = Math.max(SHORTEST_STALL_MS, TIMES_THE_USUAL * usual);
  return waits.filter((wait) => lengthOf(wait) >= shortest);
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

export function reviewOf(game: PlayedGame): Review {
  const frames = framesOf(game);
  return {
    frames,
    blanks: frames[0].position.filter(({ digit }) => digit === 0).length,
    stalls: stallsOf(game),
    firstMistake: firstMistakeOf(game, frames),
  };
}
