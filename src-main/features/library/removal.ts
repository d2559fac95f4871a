/** Deleting, in batches that can be put back. */
import type { Database } from 'better-sqlite3';
import { listOf } from './rows.ts';

/** The rows that one batch took out, as JSON: a large delete would be millions of objects. */
export interface Removed {
  readonly count: number;
  readonly collections: string;
  readonly entries: string;
}

const COLLECTION = ['id', 'name', 'source', 'unfinished_of', 'booklet'];
const ENTRY = ['collection_id', 'number', 'name', 'digits', 'notes'];
const PUZZLE = [
  ...['givens', 'rules', 'kind'],
  ...['status', 'level', 'rating', 'hardest', 'techniques', 'ladder'],
];

const asJson = (columns: readonly string[]): string =>
  `json_group_array(json_object(${columns.map((name) => `'${name.replace('e.', '')}', ${name}`).join()}))`;

const fromJson = (columns: readonly string[]): string =>
  columns.map((name) => `row.value ->> '${name}'`).join();

const textOf = (db: Database, sql: string, value: string | number): string =>
  db.prepare(sql).pluck().get(value) as string;

function removeWhere(db: Database, condition: string, value: string | number): Removed {
  const chosen = `(SELECT id FROM library_entries WHERE ${condition})`;
  const entries = textOf(
    db,
    `SELECT ${asJson(['e.id', ...ENTRY, ...PUZZLE])} FROM library_entries e
     JOIN library_puzzles p ON p.id = e.puzzle_id WHERE e.id IN ${chosen}`,
    value,
  );
  const collections = textOf(
    db,
    `SELECT ${asJson(COLLECTION)} FROM collections
     WHERE id IN (SELECT collection_id FROM library_entries WHERE id IN ${chosen})`,
    value,
  );
  const { changes } = db.prepare(`DELETE FROM library_entries WHERE id IN ${chosen}`).run(value);
  return { count: changes, collections, entries };
}

/** With `everywhere`, the puzzles also leave the other collections that hold them. */
export function removeEntries(db: Database, ids: Uint32Array, everywhere: boolean): Removed {
  const chosen = 'id IN (SELECT value FROM json_each(?))';
  const alike = `puzzle_id IN (SELECT puzzle_id FROM library_entries WHERE ${chosen})`;
  return removeWhere(db, everywhere ? alike : chosen, listOf(ids));
}

/** Removes some of a collection's entries or, once it has none, the collection itself. */
export function shrinkCollection(db: Database, id: number, count: number): Removed {
  const removed = removeWhere(db, `collection_id = ? ORDER BY id LIMIT ${count}`, id);
  if (removed.count > 0) return removed;
  const collections = textOf(db, `SELECT ${asJson(COLLECTION)} FROM collections WHERE id = ?`, id);
  db.prepare('DELETE FROM collections WHERE id = ?').run(id);
  return { ...removed, collections };
}

/** Gives the collections that it touched. Their ids and the entries' are never reused. */
export function restore(db: Database, { collections, entries }: Removed): number[] {
  // The same file may have been imported again meanwhile, and taken the source.
  db.prepare(
    `INSERT OR IGNORE INTO collections (id, name, unfinished_of, booklet, source)
     SELECT ${fromJson(['id', 'name', 'unfinished_of', 'booklet'])},
       iif(${fromJson(['source'])} IN (SELECT source FROM collections),
         hex(randomblob(16)), ${fromJson(['source'])})
     FROM json_each(?) row`,
  ).run(collections);
  db.prepare(
    `INSERT OR IGNORE INTO library_puzzles (${PUZZLE.join()})
     SELECT ${fromJson(PUZZLE)} FROM json_each(?) row`,
  ).run(entries);
  db.prepare(
    `INSERT OR IGNORE INTO library_entries (id, ${ENTRY.join()}, puzzle_id)
     SELECT ${fromJson(['id', ...ENTRY])},
       (SELECT id FROM library_puzzles WHERE (givens, rules) = (${fromJson(['givens', 'rules'])}))
     FROM json_each(?) row`,
  ).run(entries);
  return (JSON.parse(collections) as { id: number }[]).map(({ id }) => id);
}
