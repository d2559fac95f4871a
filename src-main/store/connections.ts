import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import {
  SMALL_BYTES,
  assertOurs,
  assertWhole,
  depthFor,
  sizeOf,
  upgrade,
  type Depth,
} from './checks.ts';
import { StoreError, problemOf } from './problems.ts';
import {
  discard,
  flush,
  freeBytesIn,
  moveIntoPlace,
  reserve,
  setAside,
  stagingFor,
  walOf,
} from './files.ts';
import { readImage, walOwnership, withoutWal } from './image.ts';
import { MIGRATIONS, formatOf, migrate } from './migrations.ts';
import { backupBeforeUpgrade, stagingForBackup } from './rotation.ts';

/** How long a move may wait for another program to let go of the database. */
const LOCK_WAIT_MS = 200;
/** Room for the WAL beside the database, so that saving does not resume only to stop again. */
const HEADROOM_BYTES = 2 ** 18;

function prepared(db: Database, prepare: (db: Database) => void): Database {
  try {
    prepare(db);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** SQLite would open a read-only file without a word, and fail only at the first write. */
function assertWritable(file: string): void {
  accessSync(dirname(file), constants.W_OK);
  if (existsSync(file)) accessSync(file, constants.W_OK);
}

/** A file of an older format is neither migrated nor replaced until there is a copy of it. */
function backUpIfOlder(db: Database, file: string): void {
  const format = formatOf(db);
  if (format >= MIGRATIONS.length) return;
  const staged = stagingForBackup(dirname(file), 'upgrading', sizeOf(db));
  try {
    discard(staged);
    db.prepare('VACUUM INTO ?').run(staged);
    flush(staged);
    moveIntoPlace(staged, backupBeforeUpgrade(dirname(file), format));
  } finally {
    discard(staged);
  }
}

export function openOnDisk(file: string): Database {
  assertOurs(file);
  assertWritable(file);
  if (walOwnership(file) === 'foreign') throw new StoreError('damaged', 'its WAL is another’s');
  // Closing a damaged file would pour the WAL that a crash left into it, so try a copy first.
  if (existsSync(walOf(file)) && statSync(file).size <= SMALL_BYTES) loadIntoMemory(file).close();
  return prepared(new Sqlite(file, { fileMustExist: true, timeout: LOCK_WAIT_MS }), (db) => {
    // A larger database is checked as it is backed up, away from the launch.
    const depth = depthFor(statSync(file).size, 'tables');
    assertWhole(db, depth);
    db.pragma('journal_mode = WAL');
    // The Flusher does the waiting for the disk, and makes checkpoints long before this limit.
    db.pragma('synchronous = NORMAL');
    // On macOS a plain fsync leaves the data in the drive's cache.
    db.pragma('checkpoint_fullfsync = ON');
    db.pragma('wal_autocheckpoint = 4000');
    db.pragma(`journal_size_limit = ${2 ** 23}`);
    backUpIfOlder(db, file);
    upgrade(db, depth);
  });
}

/** A database that lives in memory: a copy of the image, or else a new one. */
export function openInMemory(image?: Buffer, least: Depth = 'pages'): Database {
  if (!image) return prepared(new Sqlite(':memory:'), migrate);
  return prepared(new Sqlite(withoutWal(image)), (db) => {
    const depth = depthFor(image.length, least);
    assertWhole(db, depth);
    upgrade(db, depth);
  });
}

export function loadIntoMemory(file: string, least?: Depth): Database {
  assertOurs(file);
  return openInMemory(readImage(file), least);
}

/** Readies a file to be replaced. Emptying its WAL also proves that no other program has it open. */
function settle(file: string): void {
  assertOurs(file);
  prepared(new Sqlite(file, { timeout: 0 }), (db) => {
    db.pragma('locking_mode = EXCLUSIVE');
    db.pragma('wal_checkpoint(TRUNCATE)');
    backUpIfOlder(db, file);
  }).close();
  if (existsSync(walOf(file))) throw new StoreError('disk-error', 'its WAL cannot be emptied');
}

/** Leaves no WAL behind: SQLite would apply it to the file that comes next. */
function vacate(file: string): void {
  if (!existsSync(file) && !existsSync(walOf(file))) return;
  try {
    settle(file);
  } catch (error) {
    if (existsSync(file) && problemOf(error) !== 'damaged') throw error;
    setAside(file, 'damaged');
  }
}

/** Replaces the file with a database held in memory. Where the disk refuses, it fails cheaply. */
export function writeToDisk(db: Database, file: string): void {
  const staged = stagingFor(file, 'saving');
  const size = sizeOf(db);
  mkdirSync(dirname(file), { recursive: true });
  assertWritable(file);
  if (freeBytesIn(dirname(file)) < size + HEADROOM_BYTES) throw new StoreError('full', 'no room');
  try {
    reserve(staged, size + HEADROOM_BYTES);
    vacate(file);
    writeFileSync(staged, db.serialize(), { flush: true });
    moveIntoPlace(staged, file);
  } finally {
    discard(staged);
  }
}
