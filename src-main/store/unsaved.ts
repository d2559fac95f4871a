import type { Database } from 'better-sqlite3';
import { INCIDENT_KEY } from './incidents.ts';
import { tablesOf } from './schema.ts';

/** Nonet writes these by itself: puzzles made ahead, ratings, game studies, and where the window is. */
const NOT_THE_PLAYERS: Readonly<Record<string, string>> = {
  stock: 'true',
  library_puzzles: 'true',
  studied_games: 'true',
  stored_values: `row.key IN ('window', '${INCIDENT_KEY}')`,
};

/** Knows whether a database held in memory has any of the player's work that no file has. */
export class UnsavedWork {
  #changes = 0;
  #kept = 0;
  #watched: Database | undefined;

  /** Grows with each row that the player changes in memory. */
  get changes(): number {
    return this.#changes;
  }

  get exists(): boolean {
    return this.#changes > this.#kept;
  }

  /** The changes up to this one are in a file now. */
  clear(upTo = this.#changes): void {
    this.#kept = Math.max(this.#kept, upTo);
  }

  /** The triggers are the connection's own, and are not saved with the database. */
  watch(db: Database): void {
    if (db === this.#watched) return;
    this.#watched = db;
    db.function('note_change', () => ++this.#changes);
    for (const { name } of tablesOf(db)) {
      for (const event of ['INSERT', 'UPDATE', 'DELETE']) {
        const row = event === 'DELETE' ? 'old.' : 'new.';
        const exempt = (NOT_THE_PLAYERS[name] ?? 'false').replaceAll('row.', row);
        db.exec(`CREATE TEMP TRIGGER "${event} ${name}" AFTER ${event} ON main."${name}"
          WHEN NOT (${exempt}) BEGIN SELECT note_change(); END`);
      }
    }
  }
}
