import Sqlite, { type Database } from 'better-sqlite3';
import { StoreError, problemOf, isSqliteError } from './problems.ts';
import { readHeader } from './image.ts';
import { APPLICATION_ID, MIGRATIONS, formatOf, migrate } from './migrations.ts';
import { assertGoodValues } from './value-checks.ts';

/** Up to this size, checking or copying a whole database takes too little time to notice. */
export const SMALL_BYTES = 2 ** 21;

export const sizeOf = (db: Database): number =>
  db
    .prepare('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size')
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

const columnsOf = (db: Database): string[] =>
  db
    .prepare<[], string>(
      `SELECT tables.name || '.' || columns.name
       FROM sqlite_schema AS tables, pragma_table_xinfo(tables.name) AS columns
       WHERE tables.type = 'table'`,
    )
    .pluck()
    .all();

/** Every table and column of the database's own format is there. */
function assertComplete(db: Database): void {
  const model = new Sqlite(':memory:');
  migrate(model, MIGRATIONS.slice(0, formatOf(db)));
  const expected = columnsOf(model);
  model.close();
  const present = new Set(columnsOf(db));
  const missing = expected.find((column) => !present.has(column));
  if (missing) throw new StoreError('damaged', `it lacks ${missing}`);
}

/** `tables` reads only the schema; `pages` reads everything; `indexes` also compares them with their tables. */
export type Depth = 'tables' | 'pages' | 'indexes';

function inspect(db: Database, depth: Depth): void {
  assertComplete(db);
  if (depth === 'tables') return;
  const check = depth === 'indexes' ? 'integrity_check' : 'quick_check';
  const finding = String(db.pragma(`${check}(1)`, { simple: true }));
  if (finding !== 'ok') throw new StoreError('damaged', finding);
  if (formatOf(db) === MIGRATIONS.length) assertGoodValues(db);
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

/** As deep a check as the player can be kept waiting for. */
export const depthFor = (bytes: number, least: Depth): Depth =>
  bytes <= SMALL_BYTES ? 'indexes' : least;
