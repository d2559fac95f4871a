import type { Day, GameRecord, GameStatus } from '../game/record.ts';
import type { Level } from '../puzzle/levels.ts';

export const GAMES_A_PAGE = 20;
export const CHARTED_GAMES = 100;

export interface FinishedTime {
  readonly id: number;
  readonly day: Day;
  readonly elapsedMs: number;
  /** Whether it may stand as a best: a first attempt, with no help. */
  readonly ranked: boolean;
}

export interface LevelSummary {
  readonly level: Level;
  readonly played: number;
  readonly finished: number;
  readonly bestMs: number | null;
  /** Of every finished game, helped or not. */
  readonly medianMs: number | null;
  /** The latest finished games, oldest first. */
  readonly times: readonly FinishedTime[];
}

export interface Overview {
  /** The kinds that have been played, as `kindOf` writes them, with how many games each has. */
  readonly kinds: readonly { readonly kind: string; readonly played: number }[];
  /** The kind that `levels` is of. */
  readonly kind: string;
  readonly levels: readonly LevelSummary[];
  readonly daysPlayed: number;
  readonly latest: Pick<GameRecord, 'level' | 'day'> | null;
}

export interface GameFilter {
  readonly kind?: string;
  readonly level?: Level;
  readonly status?: GameStatus;
  readonly day?: Day;
}

export interface GamePage {
  readonly games: readonly GameRecord[];
  /** From 0. It is the last page where a later one was asked for. */
  readonly page: number;
  /** How many games pass the filter. */
  readonly total: number;
}

export function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
