/** The slow halves of backing up and restoring. They touch no open store, so run in a worker. */
import { chmodSync, copyFileSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { assertOurs, assertWhole, upgrade, type Depth } from './checks.ts';
import { BadValueError, problemOrThrow, type StoreProblem } from './problems.ts';
import { discard, flush, walOf } from './files.ts';
import { walOwnership } from './image.ts';
import { removeOrphans } from './schema.ts';

interface Copy {
  readonly from: string;
  readonly to: string;
}

export interface CopyFault {
  readonly problem: StoreProblem;
  /** The table and column of a bad value. */
  readonly place?: string;
}

/** Leaves a checked database at `to` and gives null, or leaves nothing and gives the fault. */
export type Copier = (copy: Copy) => Promise<CopyFault | null>;

/** One step is one snapshot. In several, every move made meanwhile would start the copy again. */
const ALL_PAGES = 0x7fffffff;

async function using(db: Database, work: (db: Database) => unknown): Promise<void> {
  try {
    await work(db);
  } finally {
    db.close();
  }
}

function check(db: Database, depth: Depth): void {
  assertWhole(db, depth);
  upgrade(db, depth);
}

async function produce(
  file: string,
  write: () => unknown,
  finish: (db: Database) => void,
): Promise<CopyFault | null> {
  try {
    discard(file);
    await write();
    assertOurs(file);
    await using(new Sqlite(file), (db) => {
      db.pragma('journal_mode = DELETE');
      finish(db);
    });
    flush(file);
    return null;
  } catch (error) {
    discard(file);
    const place = error instanceof BadValueError ? error.place : undefined;
    return { problem: problemOrThrow(error), place };
  }
}

/** Copies the database that is in use. Moves go on being saved meanwhile. */
export const copyLiveDatabase: Copier = ({ from, to }) =>
  produce(
    to,
    () =>
      using(new Sqlite(from, { readonly: true }), (db) =>
        db.backup(to, { progress: () => ALL_PAGES }),
      ),
    (db) => check(db, 'indexes'),
  );

function copyWritable(from: string, to: string): void {
  copyFileSync(from, to);
  chmodSync(to, 0o600);
}

/** Copies a backup, which is only ever read, and brings the copy up to today's format. */
export const copyBackup: Copier = ({ from, to }) =>
  produce(
    to,
    () => {
      assertOurs(from);
      copyWritable(from, to);
      if (walOwnership(from) === 'possible') copyWritable(walOf(from), walOf(to));
    },
    (db) => {
      check(db, 'moves');
      // Other programs delete a row without what belongs to it.
      db.pragma('foreign_keys = OFF');
      db.transaction(removeOrphans)(db);
    },
  );
