import type { Database } from 'better-sqlite3';
import { Failure } from '../../../src-shared/failure.ts';
import { cleanName } from '../../../src-shared/formats/names.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { message } from '../../../src-shared/text/message.ts';

/** Few enough puzzles that writing them keeps a move waiting for only milliseconds. */
export const BATCH = 200;

export interface NumberedBoard extends BoardText {
  readonly number: number;
}

const valuesOf = ({ givens, name, digits, notes }: BoardText): Record<string, string | null> => ({
  givens,
  name: cleanName(name) ?? null,
  digits: digits ?? null,
  notes: notes ? JSON.stringify(notes) : null,
});

/** The collection from this source, made now under a free name if there is none. */
export function collectionFor(
  db: Database,
  source: string,
  name: string,
): { id: number; isNew: boolean } {
  const known = db.prepare('SELECT id FROM collections WHERE source = ?').pluck().get(source);
  if (known) return { id: known as number, isNew: false };
  const taken = new Set(db.prepare('SELECT name FROM collections').pluck().all());
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  const made = db.prepare('INSERT INTO collections (name, source) VALUES (?, ?)').run(free, source);
  return { id: Number(made.lastInsertRowid), isNew: true };
}

/** Marks a collection as holding only some of a file's `count` puzzles, or with null as whole. */
export function markUnfinished(db: Database, id: number, count: number | null): void {
  db.prepare('UPDATE collections SET unfinished_of = ? WHERE id = ?').run(count, id);
}

/** Gives how many of the puzzles are new to the Library. An entry that is there keeps its name. */
export function addEntries(
  db: Database,
  collection: number,
  boards: readonly NumberedBoard[],
): number {
  const addPuzzle = db.prepare('INSERT OR IGNORE INTO library_puzzles (givens) VALUES (?)');
  const addEntry = db.prepare(`
    INSERT INTO library_entries (collection_id, puzzle_id, number, name, digits, notes)
    SELECT :collection, id, :number, :name, :digits, :notes FROM library_puzzles WHERE givens = :givens
    ON CONFLICT DO UPDATE SET digits = :digits, notes = :notes WHERE coalesce(:digits, :notes) IS NOT NULL`);
  let added = 0;
  for (const board of boards) {
    added += addPuzzle.run(board.givens).changes;
    addEntry.run({ collection, number: board.number, ...valuesOf(board) });
  }
  return added;
}

/** False if the puzzle had been saved before. Its progress is then replaced, if there is any. */
export function savePuzzle(db: Database, board: BoardText): boolean {
  const { id } = collectionFor(db, 'saved', 'Saved puzzles');
  const last = db
    .prepare('SELECT coalesce(max(number), 0) FROM library_entries WHERE collection_id = ?')
    .pluck();
  const number = (last.get(id) as number) + 1;
  addEntries(db, id, [{ ...board, number }]);
  return last.get(id) === number;
}

/** An empty name gives the puzzle back its number. */
export function renameEntry(db: Database, id: number, name: string): void {
  const rename = db.prepare('UPDATE library_entries SET name = ? WHERE id = ?');
  if (rename.run(cleanName(name) ?? null, id).changes === 0)
    throw new Failure('not-found', message('library.puzzleGone'));
}

export function renameCollection(db: Database, id: number, name: string): void {
  const cleaned = cleanName(name);
  if (!cleaned) throw new Failure('invalid', message('library.nameNeeded'));
  const rename = db.prepare('UPDATE collections SET name = ? WHERE id = ?');
  if (rename.run(cleaned, id).changes === 0)
    throw new Failure('not-found', message('library.collectionGone'));
}

/** With `everywhere`, the puzzles also leave the other collections that hold them. */
export function removeEntries(db: Database, ids: Uint32Array, everywhere: boolean): void {
  const chosen = 'id IN (SELECT value FROM json_each(?))';
  const alike = `puzzle_id IN (SELECT puzzle_id FROM library_entries WHERE ${chosen})`;
  db.prepare(`DELETE FROM library_entries WHERE ${everywhere ? alike : chosen}`).run(
    `[${ids.join()}]`,
  );
}

/** Removes some of a collection, and says whether any is left. */
export function shrinkCollection(db: Database, id: number, count: number): boolean {
  const some = 'SELECT id FROM library_entries WHERE collection_id = ? LIMIT ?';
  if (db.prepare(`DELETE FROM library_entries WHERE id IN (${some})`).run(id, count).changes > 0)
    return true;
  db.prepare('DELETE FROM collections WHERE id = ?').run(id);
  return false;
}
