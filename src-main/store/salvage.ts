/** Builds a sound database from a damaged one. It goes by the schema, so it covers every table. */
import Sqlite, { type Database } from 'better-sqlite3';
import { assertOurs, assertWhole } from './checks.ts';
import { readHeader, readImage, withoutWal } from './image.ts';
import { repairDerivedValues, repairGames, repairLibrary } from './repairs.ts';
import { MIGRATIONS, migrate } from './migrations.ts';
import { isSqliteError, problemOf } from './problems.ts';
import { WHOLE_TABLE, readRows, within, type Gap } from './readable-rows.ts';
import { removeOrphans, tablesOf, withoutTriggers, type Table } from './schema.ts';
import { removeBadRows } from './value-checks.ts';

export interface Salvage {
  /** In memory, and of the latest format. */
  readonly db: Database;
  /** The tables in which something could not be read. */
  readonly damagedTables: readonly string[];
}

/** By table. */
type Gaps = Map<string, Gap[]>;

/** An id can come to stand for another row, as after a restore. These columns tell them apart. */
const IDENTITIES = {
  games: 'givens || rules || started_at',
  // The hash of its puzzles, without that of their names, which a later import may add.
  collections: 'substr(source, 1, 64)',
  library_puzzles: 'givens || rules',
};

const addGaps = (gaps: Gaps, table: string, more: readonly Gap[]): void => {
  if (more.length > 0) gaps.set(table, [...(gaps.get(table) ?? []), ...more]);
};

const insertInto = ({ name, columns }: Table): string =>
  `INTO ${name} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`;

/** Gives how many rows were copied. */
function copyReadable(damaged: Database, db: Database, table: Table, gaps: Gaps): number {
  const insert = db.prepare(`INSERT ${insertInto(table)}`);
  let [copied, garbled] = [0, false];
  const found = readRows(damaged, table, (row) => {
    try {
      copied += insert.run(row).changes;
    } catch (error) {
      if (!isSqliteError(error)) throw error;
      garbled ||= (error as { code: string }).code !== 'SQLITE_CONSTRAINT_PRIMARYKEY';
    }
  });
  // The key of a garbled row cannot be trusted to say where it belonged.
  addGaps(gaps, table.name, garbled ? [WHOLE_TABLE] : found);
  return copied;
}

/** What a damaged part of the file gives, or nothing. */
function orNothing<Row>(read: () => Row[]): Row[] {
  try {
    return read();
  } catch (error) {
    if (!isSqliteError(error)) throw error;
    return [];
  }
}

/** So that the ids of deleted and lost rows are not given out again. */
function carrySequences(from: Database, db: Database): void {
  const raise = db.prepare(
    `UPDATE sqlite_sequence SET seq = CAST(@seq AS INTEGER)
     WHERE name = @name AND @seq BETWEEN seq AND 1e12`,
  );
  for (const row of orNothing(() => from.prepare('SELECT name, seq FROM sqlite_sequence').all())) {
    raise.run(row);
  }
}

function copyAllReadable(file: string, db: Database, gaps: Gaps): number {
  const damaged = new Sqlite(withoutWal(readImage(file)));
  try {
    // This makes SQLite read on where the file is cut short or part of its schema is spoilt.
    damaged.unsafeMode().exec('PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON');
    let copied = 0;
    for (const table of tablesOf(db)) copied += copyReadable(damaged, db, table, gaps);
    carrySequences(damaged, db);
    return copied;
  } finally {
    damaged.close();
  }
}

function removeStrangers(backup: Database, db: Database): void {
  backup.pragma('foreign_keys = OFF');
  for (const [table, identity] of Object.entries(IDENTITIES)) {
    const remove = backup.prepare(`DELETE FROM ${table} WHERE id = ? AND ${identity} <> ?`);
    const rows = db.prepare<[], unknown[]>(`SELECT id, ${identity} FROM ${table}`).raw();
    for (const row of rows.iterate()) remove.run(row);
  }
  removeOrphans(backup);
}

/** Only the gaps, so that what was deleted since the backup stays deleted. */
function fillGaps(db: Database, backup: Database, gaps: Gaps): void {
  removeStrangers(backup, db);
  for (const table of tablesOf(db)) {
    const insert = db.prepare(`INSERT OR IGNORE ${insertInto(table)}`);
    for (const gap of gaps.get(table.name) ?? []) {
      const rows = backup.prepare<Gap, unknown[]>(
        `SELECT ${table.columns.join()} FROM ${table.name} WHERE ${within(table.key[0], gap)}`,
      );
      for (const row of rows.raw().iterate(gap)) insert.run(row);
    }
  }
}

function removeGarbled(db: Database, gaps: Gaps): void {
  for (const table of tablesOf(db)) {
    const keys = new Set(removeBadRows(db, table.name, table.key[0]));
    addGaps(
      gaps,
      table.name,
      [...keys].map((key) => ({ from: key, to: key })),
    );
  }
}

function rebuild(file: string, db: Database, backup: Database | undefined): string[] | undefined {
  const gaps: Gaps = new Map();
  migrate(db, MIGRATIONS.slice(0, readHeader(file).format));
  db.pragma('foreign_keys = OFF');
  if (db.transaction(copyAllReadable)(file, db, gaps) === 0) return undefined;
  migrate(db);
  db.pragma('foreign_keys = OFF');
  db.transaction(() => {
    // Removing a row that the backup then puts back must not take others with it.
    withoutTriggers(db, () => {
      repairDerivedValues(db);
      removeGarbled(db, gaps);
      if (!backup || gaps.size === 0) return;
      fillGaps(db, backup, gaps);
      removeGarbled(db, gaps);
    });
    repairLibrary(db, gaps.has('library_entries'));
    removeOrphans(db);
    repairGames(db, [...(gaps.get('games') ?? []), ...(gaps.get('moves') ?? [])]);
  })();
  db.pragma('foreign_keys = ON');
  assertWhole(db, 'moves');
  return [...gaps.keys()];
}

/**
 * Keeps every row that can be read, and takes the rest from the backup, which may be changed. The file
 * is only read. Gives undefined where nothing in it can be used.
 */
export function salvage(file: string, backup: Database | undefined): Salvage | undefined {
  const db = new Sqlite(':memory:');
  try {
    assertOurs(file);
    const damagedTables = rebuild(file, db, backup);
    if (damagedTables) return { db, damagedTables };
  } catch (error) {
    if (!isSqliteError(error) && !problemOf(error)) throw error;
  }
  db.close();
  return undefined;
}
