import type { Database } from 'better-sqlite3';
import { streakOf } from '../../../src-shared/game/days.ts';
import type { Day, GameRecord } from '../../../src-shared/game/record.ts';
import type { Lobby } from '../../../src-shared/game/view.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
import { statement } from '../../store/statements.ts';
import { GAME_COLUMNS, recordOf, type GameRow } from '../../store/game-rows.ts';

/** Older games in progress are still in History. */
const MOST_THUMBNAILS = 24;

const gamesWhere = (db: Database, clause: string, ...values: unknown[]): GameRecord[] =>
  db
    .prepare<unknown[], GameRow>(`SELECT ${GAME_COLUMNS} FROM games WHERE ${clause}`)
    .all(...values)
    .map(recordOf);

const valueOf = <Value>(db: Database, sql: string, ...values: unknown[]): Value | undefined =>
  statement<Value>(db, sql)
    .pluck()
    .get(...values);

export const nextGameId = (db: Database): number =>
  (valueOf<number>(db, `SELECT seq FROM sqlite_sequence WHERE name = 'games'`) ?? 0) + 1;

export const currentGameId = (db: Database): number | undefined =>
  valueOf(db, 'SELECT game_id FROM current_game');

export const setCurrentGame = (db: Database, id: number): void =>
  void db.prepare('REPLACE INTO current_game VALUES (1, ?)').run(id);

export const deleteGame = (db: Database, id: number): void =>
  void db.prepare('DELETE FROM games WHERE id = ?').run(id);

/** Asking for another puzzle without touching the last one leaves no litter in History. */
export function deleteUntouchedGames(db: Database, level: Level): void {
  db.prepare(
    `DELETE FROM games
     WHERE level = ? AND status = 'playing' AND ranked = 0 AND elapsed_ms = 0
       AND origin = 'generated' AND id NOT IN (SELECT game_id FROM moves WHERE game_id = games.id)`,
  ).run(level);
}

/** Every game of a puzzle, the earliest first. */
export const gamesOfPuzzle = (db: Database, givens: GridString): GameRecord[] =>
  gamesWhere(db, 'givens = ? ORDER BY id', givens);

export const bestTime = (db: Database, level: Level, exceptId = 0): number | null =>
  valueOf<number>(
    db,
    `SELECT elapsed_ms FROM games WHERE level = ? AND status = 'won' AND ranked = 1 AND id <> ?
     ORDER BY elapsed_ms LIMIT 1`,
    level,
    exceptId,
  ) ?? null;

export function readLobby(db: Database, today: Day): Lobby {
  const dailies = gamesWhere(db, `daily = ? ORDER BY status = 'won' DESC, id DESC`, today);
  const daysWon = db
    .prepare<[], Day>(`SELECT DISTINCT daily FROM games WHERE daily IS NOT NULL AND status = 'won'`)
    .pluck()
    .all();
  return {
    today,
    streak: streakOf(new Set(daysWon), today),
    levels: LEVELS.map((level) => ({
      level,
      bestMs: bestTime(db, level),
      daily: dailies.find((game) => game.level === level) ?? null,
    })),
    inProgress: gamesWhere(
      db,
      `status = 'playing' ORDER BY played_at DESC LIMIT ?`,
      MOST_THUMBNAILS,
    ),
  };
}
