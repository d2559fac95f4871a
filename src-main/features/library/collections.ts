import type { Database } from 'better-sqlite3';
import { Failure } from '../../../src-shared/failure.ts';
import { cleanName } from '../../../src-shared/formats/names.ts';
import type { PageSettings } from '../../../src-shared/print/booklet.ts';
import { message } from '../../../src-shared/text/message.ts';

/** What tells a file that has been imported before. Each is a hash. */
export interface Source {
  /** Of its puzzles, in their order. */
  readonly puzzles: string;
  /** Of their names, if any has one. */
  readonly names?: string;
}

const gone = (): Failure => new Failure('not-found', message('library.collectionGone'));

function neededName(name: string): string {
  const cleaned = cleanName(name);
  if (!cleaned) throw new Failure('invalid', message('library.nameNeeded'));
  return cleaned;
}

/** Under that name or, if it is taken, the like of `Name (2)`. */
export function createCollection(
  db: Database,
  name: string,
  { source, booklet }: { source?: string; booklet?: PageSettings } = {},
): number {
  const wanted = neededName(name);
  const taken = new Set(db.prepare('SELECT name FROM collections').pluck().all());
  let free = wanted;
  for (let copy = 2; taken.has(free); copy++) free = `${wanted} (${copy})`;
  const insert = db.prepare(
    'INSERT INTO collections (name, source, booklet) VALUES (?, coalesce(?, hex(randomblob(16))), ?)',
  );
  const made = insert.run(free, source ?? null, booklet ? JSON.stringify(booklet) : null);
  return Number(made.lastInsertRowid);
}

/**
 * The collection that these puzzles made before, or else a new one. A file with names may complete
 * one that had none, but one with other names is new, so that neither's names are lost.
 */
export function collectionFor(
  db: Database,
  { puzzles, names }: Source,
  name: string,
): { id: number; isNew: boolean } {
  const source = names ? `${puzzles} ${names}` : puzzles;
  const known = db
    .prepare<object, number>(
      `SELECT id FROM collections WHERE source IN (:source, :puzzles) OR source GLOB :source || ' *'
       ORDER BY source <> :source`,
    )
    .pluck()
    .get({ source, puzzles });
  if (!known) return { id: createCollection(db, name, { source }), isNew: true };
  if (names) db.prepare('UPDATE collections SET source = ? WHERE id = ?').run(source, known);
  return { id: known, isNew: false };
}

/** Marks a collection as holding only some of a file's `count` puzzles, or with null as whole. */
export function markUnfinished(db: Database, id: number, count: number | null): void {
  db.prepare('UPDATE collections SET unfinished_of = ? WHERE id = ?').run(count, id);
}

export function renameCollection(db: Database, id: number, name: string): void {
  const rename = db.prepare('UPDATE collections SET name = ? WHERE id = ?');
  if (rename.run(neededName(name), id).changes === 0) throw gone();
}

/** The number of a collection's last puzzle, or 0 if it is empty. */
export function lastNumberIn(db: Database, id: number): number {
  const last = db
    .prepare<[number], number>(
      `SELECT (SELECT coalesce(max(number), 0) FROM library_entries WHERE collection_id = c.id)
       FROM collections c WHERE id = ?`,
    )
    .pluck()
    .get(id);
  if (last === undefined) throw gone();
  return last;
}
