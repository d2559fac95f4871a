import Sqlite, { type Database } from 'better-sqlite3';
import { StoreFault } from './faults.ts';
import { readHeader } from './image.ts';
import { APPLICATION_ID, MIGRATIONS, formatOf, migrate } from './migrations.ts';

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
    throw new StoreFault('damaged', 'it is not Nonet’s database');
  }
  if (format > MIGRATIONS.length) throw new StoreFault('newer', `it has format ${format}`);
}

const columnsOf = (db: Database): string[] =>
  db
    .prepare<[], string>(
      `SELECT tables.name || '.' || columns.name
       FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
       WHERE tables.type = 'table'`,
    )
    .pluck()
    .all();

/** Every table and column of the database's own format is there. */
export function assertComplete(db: Database): void {
  const model = new Sqlite(':memory:');
  migrate(model, MIGRATIONS.slice(0, formatOf(db)));
  const expected = columnsOf(model);
  model.close();
  const present = new Set(columnsOf(db));
  const missing = expected.find((column) => !present.has(column));
  if (missing) throw new StoreFault('damaged', `it lacks ${missing}`);
}

/** Reads every page. The quick check does not compare the indexes with their tables. */
export function assertWhole(db: Database, check: 'integrity_check' | 'quick_check'): void {
  const finding = String(db.pragma(`${check}(1)`, { simple: true }));
  if (finding !== 'ok') throw new StoreFault('damaged', finding);
}
