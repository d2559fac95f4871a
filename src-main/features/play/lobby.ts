import type { Database } from 'better-sqlite3';
import { dailyKillerLevel } from '../../../src-shared/game/daily-killer.ts';
import { longestStreakOf, streakOf } from '../../../src-shared/game/days.ts';
import type { Day } from '../../../src-shared/game/record.ts';
import type { DailyKind, DailyStanding, Lobby } from '../../../src-shared/game/view.ts';
import { KIND_IDS } from '../../../src-shared/puzzle/kinds.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import { statement } from '../../store/statements.ts';
import { bestTime, gamesWhere } from './queries.ts';

/** Older games in progress are still in History. */
const MOST_THUMBNAILS = 24;

const solvedDays = (db: Database, kind: DailyKind): Day[] =>
  statement<Day>(
    db,
    `SELECT daily FROM games INDEXED BY daily_games
     WHERE daily IS NOT NULL AND status = 'won' AND kind = @kind
     UNION SELECT daily FROM deleted_daily_wins WHERE kind = @kind`,
  )
    .pluck()
    .all({ kind });

function standingOf(db: Database, day: Day, kind: DailyKind, level: Level): DailyStanding {
  const puzzle = 'daily = @day AND +kind = @kind AND +level = @level';
  const values = { day, kind, level };
  const firstWinOrLatest = `ORDER BY iif(status = 'won', id, NULL) NULLS LAST, id DESC LIMIT 1`;
  const daily = gamesWhere(db, `${puzzle} ${firstWinOrLatest}`, values).at(0) ?? null;
  if (daily?.status === 'won') return { level, daily, dailyMs: daily.elapsedMs };
  const deleted = statement<number>(
    db,
    `SELECT elapsed_ms FROM deleted_daily_wins WHERE ${puzzle}`,
  );
  return { level, daily, dailyMs: deleted.pluck().get(values) ?? null };
}

const tableOf = <Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;

/** `day` is the one whose daily puzzles are wanted. */
export function readLobby(db: Database, today: Day, day = today): Lobby {
  function dailiesOf(kind: DailyKind, levels: readonly Level[]): Lobby['dailies'][DailyKind] {
    const solved = new Set(solvedDays(db, kind));
    return {
      solvedDays: [...solved],
      streak: streakOf(solved, today),
      longestStreak: longestStreakOf(solved),
      puzzles: levels.map((level) => standingOf(db, day, kind, level)),
    };
  }
  return {
    today,
    day,
    dailies: {
      classic: dailiesOf('classic', LEVELS),
      killer: dailiesOf('killer', [dailyKillerLevel(day)]),
    },
    bestTimes: tableOf(KIND_IDS, (kind) => tableOf(LEVELS, (level) => bestTime(db, level, kind))),
    inProgress: gamesWhere(
      db,
      `status = 'playing' ORDER BY played_at DESC LIMIT ?`,
      MOST_THUMBNAILS,
    ),
  };
}
