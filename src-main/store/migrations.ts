import type { Database } from 'better-sqlite3';
import { StoreError, problemOf } from './problems.ts';
import { FORMAT_1 } from './format-1.ts';
import { FORMAT_2 } from './format-2/index.ts';

/** "None" in ASCII: marks an SQLite file as Nonet's. */
export const APPLICATION_ID = 0x4e6f6e65;

/** Entry n turns format n into format n + 1. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2];

export const formatOf = (db: Database): number =>
  db.pragma('user_version', { simple: true }) as number;

const countOrphans = (db: Database): number =>
  db.prepare('SELECT count(*) FROM pragma_foreign_key_check').pluck().get() as number;

function runStep(db: Database, sql: string, format: number): void {
  // Rows that had no parent already are not this step's doing, and must not lock the player out.
  const orphans = countOrphans(db);
  db.exec(sql);
  if (countOrphans(db) > orphans) throw new Error('it leaves rows that break a foreign key');
  db.pragma(`application_id = ${APPLICATION_ID}`);
  db.pragma(`user_version = ${format}`);
}

/** Each step is a transaction, so a failure leaves the database whole at the step before. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  for (let format = formatOf(db) + 1; format <= migrations.length; format++) {
    // Otherwise dropping a table to rebuild it deletes every row that refers to it. SQLite ignores
    // this pragma inside a transaction.
    db.pragma('foreign_keys = OFF');
    try {
      db.transaction(runStep)(db, migrations[format - 1], format);
    } catch (error) {
      if (problemOf(error)) throw error;
      throw new StoreError('not-upgraded', `the step to format ${format} failed: ${String(error)}`);
    } finally {
      db.pragma('foreign_keys = ON');
    }
  }
}
