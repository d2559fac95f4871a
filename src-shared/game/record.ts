import type { Edit } from '../editing/undo.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Level } from '../puzzle/levels.ts';
import type { Rules } from '../puzzle/rules.ts';

/** A date in the player's own time zone, as `2031-04-09`. */
export type Day = string;

export type GameStatus = 'playing' | 'won' | 'given-up';

export type AskedHelp = 'hint' | 'reveal' | 'check' | 'rewind';

/** `mistakes`: they were shown at once. `head-start`: the puzzle came partly filled in. */
export type Help = AskedHelp | 'mistakes' | 'head-start';

/** `entered`: the player brought the puzzle, from Solve, the Library or History. */
export type Origin = 'generated' | 'daily' | 'entered';

export const LONGEST_TITLE = 200;

/** What is known of a game without reading its moves: one row of the `games` table. */
export interface GameRecord {
  readonly id: number;
  readonly rules: Rules;
  readonly givens: GridString;
  readonly solution: GridString;
  /** The board as it stands, givens included. */
  readonly digits: GridString;
  readonly level: Level;
  readonly origin: Origin;
  readonly title: string | null;
  /** The date whose daily puzzle this is. */
  readonly daily: Day | null;
  readonly status: GameStatus;
  readonly help: readonly Help[];
  /** The player has another game of this puzzle, or has seen its solution elsewhere. */
  readonly replay: boolean;
  readonly elapsedMs: number;
  /** Wall-clock milliseconds since 1970. They order and date games, and never time them. */
  readonly startedAt: number;
  readonly playedAt: number;
  /** The day of `playedAt`: for a finished game, the day that it ended. */
  readonly day: Day;
}

export type MoveKind =
  | 'digit'
  | 'corner'
  | 'centre'
  | 'colour'
  | 'strike'
  | 'strike-combination'
  | 'colour-note'
  | 'erase'
  | 'fill-notes'
  | 'hint'
  | 'reveal'
  | 'rewind'
  | 'restart'
  /** The remaining singles, filled in for the player. */
  | 'finish'
  /** These two change no cell, and Undo passes over them. */
  | 'bookmark'
  | 'remove-bookmark'
  | 'back-to-bookmark'
  /** The progress that a puzzle arrived with. */
  | 'import'
  | 'undo'
  | 'redo';

/** An entry in a game's log, which only grows: its first n moves give the board as it was then. */
export interface Move extends Edit {
  readonly kind: MoveKind;
  /** The game's clock when the move was made. */
  readonly atMs: number;
}

/** Whether a game's time may stand as a best. The `ranked` column says the same in SQL. */
export const isRanked = (game: Pick<GameRecord, 'status' | 'help' | 'replay'>): boolean =>
  game.status === 'won' && game.help.length === 0 && !game.replay;
