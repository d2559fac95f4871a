import type { Database } from 'better-sqlite3';
import type { GameRecord } from '../../../src-shared/game/record.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { GAME_COLUMNS, recordOf, type GameRow } from '../../store/game-rows.ts';
import { identifyingGrid, markSeen } from '../../store/seen-solutions.ts';
import { statement } from '../../store/statements.ts';
import { storedRules } from '../../store/stored-rules.ts';

/** A game with no move that was on show for less than this was only glanced at. */
const GLANCE_MS = 30_000;

export const gamesWhere = (db: Database, clause: string, ...values: unknown[]): GameRecord[] =>
  statement<GameRow>(db, `SELECT ${GAME_COLUMNS} FROM games WHERE ${clause}`)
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
  for (const game of gamesWhere(db, 'id = ?', id))
    markSeen(db, [identifyingGrid(game)], game.rules);
  db.prepare(
    `INSERT OR IGNORE INTO deleted_daily_wins
     SELECT daily, kind, level, elapsed_ms FROM games
     WHERE id = ? AND daily IS NOT NULL AND status = 'won'`,
  ).run(id);
  deleteGame(db, id);
}

/** Asking for another puzzle without touching the last one leaves no litter in History. */
export function deleteUntouchedGames(db: Database, level: Level, kind: string): void {
  db.prepare(
    `DELETE FROM games
     WHERE level = ? AND status = 'playing' AND kind = ? AND ranked = 0 AND elapsed_ms < ?
       AND origin = 'generated' AND id NOT IN (SELECT game_id FROM moves WHERE game_id = games.id)`,
  ).run(level, kind, GLANCE_MS);
}

/** Every game of a puzzle, the earliest first. */
export const gamesOfPuzzle = (db: Database, { rules, givens }: BoardText): GameRecord[] =>
  gamesWhere(db, 'givens = ? AND rules = ? ORDER BY id', givens, storedRules(rules));

export const bestTime = (
  db: Database,
  level: Level,
  kind = 'classic',
  exceptId = 0,
): number | null =>
  valueOf<number>(
    db,
    `SELECT elapsed_ms FROM games WHERE level = ? AND status = 'won' AND kind = ? AND ranked = 1
       AND id <> ? ORDER BY elapsed_ms LIMIT 1`,
    level,
    kind,
    exceptId,
  ) ?? null;
