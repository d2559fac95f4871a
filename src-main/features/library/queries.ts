import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { pageSettings } from '../../../src-shared/ipc/print.ts';
import type {
  Collection,
  Entry,
  EntryGrade,
  LibraryOverview,
} from '../../../src-shared/library.ts';
import { LADDER_VERSION } from '../../../src-shared/logic/version.ts';
import type { PageSettings } from '../../../src-shared/print/booklet.ts';
import { teachNaturalOrder } from './natural-order.ts';
import { boardOf, listOf, type PuzzleKey } from './rows.ts';

interface EntryRow
  extends
    Pick<Entry, 'id' | 'collection' | 'number' | 'clues' | 'played'>,
    PuzzleKey,
    Omit<EntryGrade, 'status' | 'isFinal'> {
  readonly digits: string | null;
  readonly notes: string | null;
  readonly name: string | null;
  readonly status: EntryGrade['status'] | null;
  readonly isFinal: 0 | 1;
}

function entryOf(row: EntryRow): Entry {
  const { givens, rules, digits, notes, name, status, level, rating, hardest, isFinal, ...entry } =
    row;
  return {
    ...entry,
    board: {
      ...boardOf({ givens, rules }),
      ...(digits && { digits }),
      ...(notes && { notes: JSON.parse(notes) as number[] }),
      ...(name && { name }),
    },
    grade: status && { status, level, rating, hardest, isFinal: isFinal === 1 },
  };
}

/** In the order asked for, leaving out any that have been deleted. */
export function readEntries(db: Database, ids: Uint32Array): Entry[] {
  const sql = `
    SELECT e.id, c.name AS collection, e.number, e.name, e.digits, e.notes,
      p.givens, p.rules, p.clues, p.status, p.level, p.rating, p.hardest,
      p.techniques NOTNULL AS isFinal,
      (SELECT g.status FROM games g WHERE g.givens = p.givens AND g.rules = p.rules
       ORDER BY g.status = 'won' DESC, g.status = 'playing' DESC LIMIT 1) AS played
    FROM json_each(?) wanted
    JOIN library_entries e ON e.id = wanted.value
    JOIN library_puzzles p ON p.id = e.puzzle_id
    JOIN collections c ON c.id = e.collection_id
    ORDER BY wanted.key`;
  return db.prepare<[string], EntryRow>(sql).all(listOf(ids)).map(entryOf);
}

/** Settings that cannot be read cost only themselves: the collection prints as any other. */
function bookletIn(json: string | null): PageSettings | null {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), pageSettings), json);
  return read.success ? read.output : null;
}

function readCollections(db: Database): Collection[] {
  const sql = `
    SELECT id, name, unfinished_of AS unfinishedOf, booklet,
      (SELECT count(*) FROM library_entries WHERE collection_id = c.id) AS count
    FROM collections c ORDER BY source <> 'saved', natural_key(name), id`;
  teachNaturalOrder(db);
  return db
    .prepare<[], Omit<Collection, 'booklet'> & { booklet: string | null }>(sql)
    .all()
    .map((row) => ({ ...row, booklet: bookletIn(row.booklet) }));
}

export function readCounts(
  db: Database,
): Pick<LibraryOverview, 'collections' | 'kinds' | 'total' | 'unrated'> {
  const count = (where: string): number =>
    db.prepare(`SELECT count(*) FROM library_puzzles ${where}`).pluck().get() as number;
  const variants = db
    .prepare<[], { kind: string; count: number }>(
      "SELECT kind, count(*) AS count FROM library_puzzles WHERE kind <> 'classic' GROUP BY kind",
    )
    .all();
  const total = count('');
  const hasClassic = total > variants.reduce((sum, one) => sum + one.count, 0);
  return {
    collections: readCollections(db),
    kinds: [...(hasClassic ? ['classic'] : []), ...variants.map(({ kind }) => kind)],
    total,
    unrated:
      count('WHERE techniques IS NULL') +
      count(`WHERE techniques NOTNULL AND ladder < ${LADDER_VERSION}`),
  };
}
