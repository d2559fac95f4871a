import Sqlite, { type Database } from 'better-sqlite3';
import { StoreError, problemOf, problemOrThrow, isSqliteError } from './problems.ts';
import { readHeader } from './image.ts';
import { APPLICATION_ID, MIGRATIONS, formatOf, migrate } from './migrations.ts';
import { partsOf } from './schema.ts';
import { assertGoodValues } from './value-checks.ts';

/** Up to this size, checking or copying a whole database takes too little time to notice. */
export const SMALL_BYTES = 2 ** 21;

export const sizeOf = (db: Database): number =>
  db
    .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
    .pluck()
    .get() as number;

/** Leaves out the pages that deleting has freed. */
export const liveBytesOf = (db: Database): number =>
  db
    .prepare(
      `SELECT (page_count - freelist_count) * page_size
       FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    )
    .pluck()
    .get() as number;

/** Looks at the header alone, and changes nothing. */
export function assertOurs(file: string): void {
  const { format, applicationId } = readHeader(file);
  if (format < 1 || applicationId !== APPLICATION_ID) {
    throw new StoreError('damaged', 'it is not Nonet’s database');
  }
  if (format > MIGRATIONS.length) throw new StoreError('newer', `it has format ${format}`);
}

/** All that the database's own format has is there, and no trigger that it has not. */
function assertComplete(db: Database): void {
  const model = new Sqlite(':memory:');
  migrate(model, MIGRATIONS.slice(0, formatOf(db)));
  const [expected, present] = [partsOf(model), partsOf(db)];
  model.close();
  const missing = expected.find((part) => !present.includes(part));
  if (missing) throw new StoreError('damaged', `it lacks ${missing}`);
  const added = present.find((part) => part.startsWith('trigger ') && !expected.includes(part));
  if (added) throw new StoreError('damaged', `it has ${added}`);
}

/**
 * Each goes further than the last: `tables` reads only the schema; `pages` reads everything;
 * `indexes` compares them with their tables; `moves` looks inside every move.
 */
export type Depth = 'tables' | 'pages' | 'indexes' | 'moves';

function inspect(db: Database, depth: Depth): void {
  assertComplete(db);
  if (depth === 'tables') return;
  const check = depth === 'pages' ? 'quick_check' : 'integrity_check';
  const finding = String(db.pragma(`${check}(1)`, { simple: true }));
  if (finding !== 'ok') throw new StoreError('damaged', finding);
  if (formatOf(db) === MIGRATIONS.length) assertGoodValues(db, depth === 'moves');
}

export function assertWhole(db: Database, depth: Depth): void {
  try {
    inspect(db, depth);
  } catch (error) {
    // A spoilt header or schema can give a plain error, such as "unsupported file format".
    if (isSqliteError(error) && !problemOf(error)) throw new StoreError('damaged', String(error));
    throw error;
  }
}

/** Brings a database of an older format up to date. Only then can its values be checked. */
export function upgrade(db: Database, depth: Depth): void {
  const isOlder = formatOf(db) < MIGRATIONS.length;
  migrate(db);
  if (isOlder && depth !== 'tables') assertGoodValues(db, depth === 'moves');
}

/** For a database in use. */
export function isDamaged(db: Database, depth: Depth): boolean {
  try {
    // The pages in SQLite's cache may be better than those on the disk.
    db.pragma('shrink_memory');
    assertWhole(db, depth);
    return false;
  } catch (error) {
    return problemOrThrow(error) === 'damaged';
  }
}

/** As deep a check as the player can be kept waiting for. */
export const depthFor = (bytes: number, least: Depth): Depth =>
  bytes <= SMALL_BYTES ? 'indexes' : least;
