import type { Database } from 'better-sqlite3';
import { longestStreakOf, streakOf } from '../../../src-shared/game/days.ts';
import type { Day } from '../../../src-shared/game/record.ts';
import type { Lobby } from '../../../src-shared/game/view.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import { bestTime, gamesWhere } from './queries.ts';

/** Older games in progress are still in History. */
const MOST_THUMBNAILS = 24;

const solvedDays = (db: Database): Day[] =>
  db
    .prepare<[], Day>(
      `SELECT daily FROM games WHERE daily IS NOT NULL AND status = 'won'
       UNION SELECT daily FROM deleted_daily_wins`,
    )
    .pluck()
    .all();

const deletedWins = (db: Database, day: Day): Map<Level, number> =>
  new Map(
    db
      .prepare<[Day], [Level, number]>(
        'SELECT level, elapsed_ms FROM deleted_daily_wins WHERE daily = ?',
      )
      .raw()
      .all(day),
  );

/** `day` is the one whose daily puzzles are wanted. */
export function readLobby(db: Database, today: Day, day = today): Lobby {
  const dailies = gamesWhere(
    db,
    `daily = ? ORDER BY iif(status = 'won', id, NULL) NULLS LAST, id DESC`,
    day,
  );
  const deleted = deletedWins(db, day);
  const solved = new Set(solvedDays(db));
  return {
    today,
    day,
    solvedDays: [...solved],
    streak: streakOf(solved, today),
    longestStreak: longestStreakOf(solved),
    levels: LEVELS.map((level) => {
      const daily = dailies.find((game) => game.level === level) ?? null;
      const dailyMs = daily?.status === 'won' ? daily.elapsedMs : (deleted.get(level) ?? null);
      return { level, bestMs: bestTime(db, level), daily, dailyMs };
    }),
    inProgress: gamesWhere(
      db,
      `status = 'playing' ORDER BY played_at DESC LIMIT ?`,
      MOST_THUMBNAILS,
    ),
  };
}
