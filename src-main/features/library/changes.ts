/** Adding and renaming the entries of a collection. */
import type { Database } from 'better-sqlite3';
import { Failure } from '../../../src-shared/failure.ts';
import { cleanName } from '../../../src-shared/formats/names.ts';
import type { Tally } from '../../../src-shared/library.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { kindOf } from '../../../src-shared/puzzle/kinds.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import { COLLECTION_NAMES } from '../../../src-shared/stored-names.ts';
import { message } from '../../../src-shared/text/message.ts';
import { statement } from '../../store/statements.ts';
import { storedRules } from '../../store/stored-rules.ts';
import { collectionFor, lastNumberIn } from './collections.ts';

export interface NumberedBoard extends BoardText {
  readonly number: number;
  /** How many times its file has had this puzzle before. */
  readonly repeat?: number;
}

const SAVED = { puzzles: 'saved' };

const columnsOf = ({ name, digits, notes }: BoardText): Record<string, string | null> => ({
  name: cleanName(name) ?? null,
  digits: digits ?? null,
  notes: notes ? JSON.stringify(notes) : null,
});

function puzzleFor(db: Database, board: BoardText): { id: number; isNew: boolean } {
  const { givens, rules = CLASSIC_RULES } = board;
  const key = [givens, storedRules(rules)];
  const added = statement(
    db,
    'INSERT OR IGNORE INTO library_puzzles (givens, rules, kind) VALUES (?, ?, ?)',
  ).run(...key, kindOf(rules));
  if (added.changes > 0) return { id: Number(added.lastInsertRowid), isNew: true };
  const find = statement<number>(
    db,
    'SELECT id FROM library_puzzles WHERE givens = ? AND rules = ?',
  );
  return { id: find.pluck().get(...key) ?? 0, isNew: false };
}

function addEntry(db: Database, collection: number, puzzle: number, board: NumberedBoard): void {
  statement(
    db,
    `INSERT INTO library_entries (collection_id, puzzle_id, number, name, digits, notes)
     VALUES (:collection, :puzzle, :number, :name, :digits, :notes)`,
  ).run({ collection, puzzle, number: board.number, ...columnsOf(board) });
}

/** Takes any progress, and a name if it has none. Gives whether it took a name. */
function updateEntry(db: Database, id: number, board: BoardText): boolean {
  const values = { id, ...columnsOf(board) };
  statement(
    db,
    `UPDATE library_entries SET digits = :digits, notes = :notes
     WHERE id = :id AND coalesce(:digits, :notes) NOTNULL`,
  ).run(values);
  const name = statement(
    db,
    'UPDATE library_entries SET name = :name WHERE id = :id AND name IS NULL AND :name NOTNULL',
  );
  return name.run(values).changes > 0;
}

/** Adds those that the collection lacks, and brings the others up to date. */
export function addEntries(
  db: Database,
  collection: number,
  boards: readonly NumberedBoard[],
): Tally {
  const find = statement<number>(
    db,
    `SELECT id FROM library_entries WHERE puzzle_id = ? AND collection_id = ?
     ORDER BY id LIMIT 1 OFFSET ?`,
  ).pluck();
  const tally = { added: 0, known: 0, named: 0, repeats: 0, elsewhere: 0 };
  for (const board of boards) {
    const puzzle = puzzleFor(db, board);
    const known = puzzle.isNew ? undefined : find.get(puzzle.id, collection, board.repeat ?? 0);
    if (known) {
      tally.known++;
      if (updateEntry(db, known, board)) tally.named++;
      continue;
    }
    addEntry(db, collection, puzzle.id, board);
    tally.added++;
    if (board.repeat) tally.repeats++;
    else if (!puzzle.isNew) tally.elsewhere++;
  }
  return tally;
}

/** At the end of the collection, even if it has them already. */
export function appendEntries(
  db: Database,
  collection: number,
  boards: readonly BoardText[],
): void {
  let number = lastNumberIn(db, collection);
  for (const board of boards)
    addEntry(db, collection, puzzleFor(db, board).id, { ...board, number: ++number });
}

/** False if the puzzle had been saved before. Its progress is then replaced, if there is any. */
export function savePuzzle(db: Database, board: BoardText): boolean {
  const { id } = collectionFor(db, SAVED, COLLECTION_NAMES.savedPuzzles);
  return addEntries(db, id, [{ ...board, number: lastNumberIn(db, id) + 1 }]).added > 0;
}

/** An empty name gives the puzzle back its number. */
export function renameEntry(db: Database, id: number, name: string): void {
  const rename = db.prepare('UPDATE library_entries SET name = ? WHERE id = ?');
  if (rename.run(cleanName(name) ?? null, id).changes === 0)
    throw new Failure('not-found', message('library.puzzleGone'));
}
