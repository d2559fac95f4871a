import { gameOf } from '../game/game.ts';
import type { GameRecord, Move, MoveKind } from '../game/record.ts';
import {
  answerIn,
  blankCount,
  startingBoard,
  withChanges,
  wrongCells,
  type BoardState,
  type Change,
} from '../puzzle/board-state.ts';
import { bitOf, hasDigit } from '../puzzle/candidates.ts';
import type { Candidate, Cell } from '../puzzle/cells.ts';
import { claimedNotes } from '../puzzle/claimed-notes.ts';
import { digitAt, gridOf, type GridString } from '../puzzle/grid.ts';
import { hintRequestOf } from '../puzzle/hint-request.ts';
import type { HintRequest } from '../puzzle/hint.ts';
import { layoutOf, type Layout } from '../puzzle/layout.ts';
import { medianOf } from './summary.ts';

/** A stall lasts at least this long, and several times the player's usual wait in this game. */
const SHORTEST_STALL_MS = 20_000;
const TIMES_THE_USUAL = 3;

/** Moves that only bring back what was on the board before, and so make no new mistake. */
const RETURNS: readonly MoveKind[] = ['undo', 'redo', 'rewind', 'back-to-bookmark'];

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
  /** The cells whose digit a hint or a reveal gave away. */
  readonly hinted: readonly Cell[];
}

/** The wait for the next right digit. Notes and wrong digits do not end it. */
export interface Wait {
  /** The board that the player looked at for longest. */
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
  /** Every wrong digit that was entered, in order. */
  readonly mistakes: readonly Mistake[];
  /** The frames that a hint or a reveal led to. */
  readonly hints: readonly number[];
  /** How many singles were filled in for the player at the end. */
  readonly filledIn: number;
}

const placements = ({ changes }: Move): Change[] =>
  changes.filter(({ before, after }) => after.digit !== 0 && after.digit !== before.digit);

const isRight = ({ cell, after }: Change, { solution }: GameRecord): boolean =>
  after.digit === digitAt(solution, cell);

const isHint = ({ kind }: Move): boolean => kind === 'hint' || kind === 'reveal';

function framesOf({ record, moves }: PlayedGame): Frame[] {
  const frames: Frame[] = [
    { atMs: 0, board: startingBoard(record.givens), right: 0, wrong: [], hinted: [] },
  ];
  const givenAway = new Set<Cell>();
  for (const move of gameOf(record, moves).log) {
    const before = frames[frames.length - 1];
    const board = withChanges(before.board, move.changes);
    const wrong = wrongCells(board, record.solution);
    if (isHint(move)) for (const { cell } of placements(move)) givenAway.add(cell);
    const hinted = [...givenAway].filter((cell) => board[cell].digit && !wrong.includes(cell));
    const right = board.filter(answerIn).length - wrong.length;
    frames.push({ atMs: move.atMs, board, right, wrong, hinted });
  }
  return frames;
}

function waitsOf({ record, moves }: PlayedGame, frames: readonly Frame[]): Wait[] {
  const waits: Wait[] = [];
  const shownFor = (frame: number): number =>
    (frames.at(frame + 1)?.atMs ?? record.elapsedMs) - frames[frame].atMs;
  let since = { frame: 0, fromMs: 0 };
  for (const [index, move] of moves.entries()) {
    const found = placements(move).find((change) => isRight(change, record));
    if (found) {
      const endedBy = { cell: found.cell, digit: found.after.digit };
      waits.push({ ...since, toMs: move.atMs, endedBy });
      since = { frame: index + 1, fromMs: move.atMs };
    } else if (shownFor(index + 1) > shownFor(since.frame)) since = { ...since, frame: index + 1 };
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

const mistakesOf = ({ record, moves }: PlayedGame, frames: readonly Frame[]): Mistake[] =>
  moves.flatMap((move, index) => {
    if (RETURNS.includes(move.kind)) return [];
    const frame = index + 1;
    return placements(move)
      .filter((change) => !isRight(change, record))
      .map(({ cell, after: { digit } }) => {
        const fixed = frames.slice(frame).find(({ board }) => board[cell].digit !== digit);
        return { frame, cell, digit, fixedAtMs: fixed?.atMs ?? null };
      });
  });

/** What was right on the board, digits, strikes and notes alike: what logic can reason from. */
export function hintRequestAt(layout: Layout, frame: Frame, solution: GridString): HintRequest {
  const board = frame.board.map((state, cell) => ({
    ...state,
    digit: frame.wrong.includes(cell) ? 0 : state.digit,
    struck: state.struck & ~bitOf(digitAt(solution, cell)),
  }));
  const notes = claimedNotes(layout, board, solution).map((mask, cell) =>
    hasDigit(mask, digitAt(solution, cell)) ? mask : 0,
  );
  return { ...hintRequestOf(board, gridOf(solution)), notes };
}

export function reviewOf(game: PlayedGame): Review {
  const frames = framesOf(game);
  const waits = waitsOf(game, frames);
  const layout = layoutOf(game.record.rules);
  return {
    layout,
    frames,
    blanks: blankCount(frames[0].board),
    stalls: stallsAmong(waits),
    msByCell: timeByCell(layout, waits),
    mistakes: mistakesOf(game, frames),
    hints: game.moves.flatMap((move, index) => (isHint(move) ? index + 1 : [])),
    filledIn: game.moves.filter(({ kind }) => kind === 'finish').flatMap(placements).length,
  };
}
