/** The slow halves of backing up and restoring. They touch no open store, so run in a worker. */
import { chmodSync, copyFileSync, existsSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { assertOurs, assertWhole } from './checks.ts';
import { problemOf, type StoreProblem } from './problems.ts';
import { discard, flush, walOf } from './files.ts';
import { migrate } from './migrations.ts';

interface Copy {
  readonly from: string;
  readonly to: string;
}

/** Leaves a checked database at `to` and gives null, or leaves nothing and gives the problem. */
export type Copier = (copy: Copy) => Promise<StoreProblem | null>;

/** One step is one snapshot. In several, every move made meanwhile would start the copy again. */
const ALL_PAGES = 0x7fffffff;

async function using(db: Database, work: (db: Database) => unknown): Promise<void> {
  try {
    await work(db);
  } finally {
    db.close();
  }
}

async function produce(file: string, write: () => unknown): Promise<StoreProblem | null> {
  try {
    discard(file);
    await write();
    assertOurs(file);
    await using(new Sqlite(file), (db) => {
      db.pragma('journal_mode = DELETE');
      assertWhole(db, 'indexes');
      migrate(db);
    });
    flush(file);
    return null;
  } catch (error) {
    discard(file);
    const problem = problemOf(error);
    if (!problem) throw error;
    return problem;
  }
}

/** Copies the database that is in use. Moves go on being saved meanwhile. */
export const copyLiveDatabase: Copier = ({ from, to }) =>
  produce(to, () =>
    using(new Sqlite(from, { readonly: true }), (db) =>
      db.backup(to, { progress: () => ALL_PAGES }),
    ),
  );

/** Copies a backup, which is only ever read, and brings the copy up to today's format. */
export const copyBackup: Copier = ({ from, to }) =>
  produce(to, () => {
    assertOurs(from);
    for (const [source, target] of [
      [from, to],
      [walOf(from), walOf(to)],
    ]) {
      if (!existsSync(source)) continue;
      copyFileSync(source, target);
      chmodSync(target, 0o600);
    }
  });
