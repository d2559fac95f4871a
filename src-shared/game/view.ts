import type { BoardState } from '../puzzle/board-state.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { KindId } from '../puzzle/kinds.ts';
import type { Level } from '../puzzle/levels.ts';
import type { Day, GameRecord, Move } from './record.ts';

/** The game as Play shows it. Everything in it has been committed. */
export interface GameView extends GameRecord {
  readonly board: BoardState;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The digits as they stood when the bookmark was set, if there is one. */
  readonly bookmark?: GridString;
  /** By the player, or by a restart of the app: the digits are hidden. */
  readonly paused: boolean;
  /** The time to beat: the best of its kind and level among the other games. */
  readonly bestMs: number | null;
}

export interface ActionResult {
  /** Without the board, which is slow to send: the move says which cells changed. */
  readonly view: Omit<GameView, 'board'>;
  /** Null where the action changed nothing. */
  readonly move: Move | null;
}

/** How the player stands with one daily puzzle. */
export interface DailyStanding {
  readonly level: Level;
  /** The game that first won the day's puzzle, or else the latest try at it. */
  readonly daily: GameRecord | null;
  /** How long the day's puzzle took, if it was solved: its game may since have been deleted. */
  readonly dailyMs: number | null;
}

export type DailyKind = 'classic' | 'killer';

/** The daily puzzles of one kind. */
interface Dailies {
  /** The days of which a daily puzzle, of any level, was won. */
  readonly solvedDays: readonly Day[];
  /** Solved days in a row, up to today. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly puzzles: readonly DailyStanding[];
}

/** What there is to choose from. */
export interface Lobby {
  readonly today: Day;
  /** The day whose puzzles `dailies` holds. */
  readonly day: Day;
  readonly dailies: Readonly<Record<DailyKind, Dailies>>;
  /** In milliseconds. */
  readonly bestTimes: Readonly<Record<KindId, Readonly<Record<Level, number | null>>>>;
  /** The latest first. */
  readonly inProgress: readonly GameRecord[];
}
