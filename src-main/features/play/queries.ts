import type { Database } from 'better-sqlite3';
import type { GameRecord } from '../../../src-shared/game/record.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { GAME_COLUMNS, recordOf, type GameRow } from '../../store/game-rows.ts';
import { markSeen } from '../../store/seen-solutions.ts';
import { statement } from '../../store/statements.ts';

/** A game with no move that was on show for less than this was only glanced at. */
const GLANCE_MS = 30_000;

export const gamesWhere = (db: Database, clause: string, ...values: unknown[]): GameRecord[] =>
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

/** Deletes a game at the player's wish. Its solution stays seen, and a daily stays solved. */
export function removeGame(db: Database, id: number): void {
  const solutions = gamesWhere(db, 'id = ?', id).map((game) => game.solution);
  markSeen(db, solutions);
  db.prepare(
    `INSERT OR IGNORE INTO deleted_daily_wins
     SELECT daily, level, elapsed_ms FROM games
     WHERE id = ? AND daily IS NOT NULL AND status = 'won'`,
  ).run(id);
  deleteGame(db, id);
}

/** Asking for another puzzle without touching the last one leaves no litter in History. */
export function deleteUntouchedGames(db: Database, level: Level): void {
  db.prepare(
    `DELETE FROM games
     WHERE level = ? AND status = 'playing' AND ranked = 0 AND elapsed_ms < ?
       AND origin = 'generated' AND id NOT IN (SELECT game_id FROM moves WHERE game_id = games.id)`,
  ).run(level, GLANCE_MS);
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
