import type { Database } from 'better-sqlite3';
import { FORMAT_1 } from './format-1.ts';

/** "None" in ASCII: marks an SQLite file as Nonet's. */
export const APPLICATION_ID = 0x4e6f6e65;

/** Entry n turns format n into format n + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [FORMAT_1];

export const formatOf = (db: Database): number =>
  db.pragma('user_version', { simple: true }) as number;

/** Each step is a transaction, so a failure leaves the database whole at the step before. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  for (let format = formatOf(db); format < migrations.length; format++) {
    db.transaction(() => {
      db.exec(migrations[format]);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${format + 1}`);
    })();
  }
}
