import type { Database } from 'better-sqlite3';
import type { Entry } from '../../../src-shared/library.ts';
import { IS_WON } from './find-entries.ts';
import { readEntries } from './queries.ts';

/**
 * The next puzzle still to be solved in the collection that a game's puzzle is in, going round at
 * its end. Of several collections, the game's title tells which it was opened from.
 */
export function entryAfterGame(db: Database, game: number): Entry | null {
  const played = db
    .prepare(
      `SELECT e.collection_id AS collection, e.number, p.id AS puzzle FROM games g
       JOIN library_puzzles p ON p.givens = g.givens AND p.rules = g.rules
       JOIN library_entries e ON e.puzzle_id = p.id
       JOIN collections c ON c.id = e.collection_id
       WHERE g.id = ?
       ORDER BY coalesce(e.name, c.name || ' ' || e.number) IS g.title DESC, c.id DESC, e.number`,
    )
    .get(game);
  if (!played) return null;
  const next = db
    .prepare<[unknown], number>(
      `SELECT e.id FROM library_entries e CROSS JOIN library_puzzles p ON p.id = e.puzzle_id
       WHERE e.collection_id = :collection AND p.id <> :puzzle
         AND coalesce(p.status, 'unique') = 'unique' AND NOT ${IS_WON}
       ORDER BY e.number < :number, e.number LIMIT 1`,
    )
    .pluck()
    .get(played);
  return next ? readEntries(db, Uint32Array.of(next))[0] : null;
}
