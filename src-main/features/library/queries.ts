import type { Database } from 'better-sqlite3';
import type {
  Collection,
  Entry,
  Grade,
  LibraryQuery,
  Overview,
  Sort,
} from '../../../src-shared/library.ts';
import { LEVELS } from '../../../src-shared/puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS } from '../../../src-shared/puzzle/techniques.ts';

const rankOf = (column: string, order: readonly string[]): string =>
  `CASE ${column} ${order.map((value, rank) => `WHEN '${value}' THEN ${rank}`).join(' ')} END`;

const HAS_GAME = 'p.givens IN (SELECT givens FROM games)';
const IS_WON = "p.givens IN (SELECT givens FROM games WHERE status = 'won')";
/** A puzzle that logic cannot finish is harder than any that it can. */
const BEYOND_LOGIC = "iif(p.level = 'evil', 999, NULL)";

const SORT_KEYS: Readonly<Record<Sort, readonly string[]>> = {
  order: ['e.collection_id', 'e.number'],
  // So that Grid 2 comes before Grid 10.
  name: ["rtrim(e.name, '0123456789') COLLATE NOCASE", 'length(e.name)', 'e.name COLLATE NOCASE'],
  level: [rankOf('p.level', LEVELS), `coalesce(p.rating, ${BEYOND_LOGIC})`],
  technique: [`coalesce(${rankOf('p.hardest', ALL_TECHNIQUE_IDS)}, ${BEYOND_LOGIC})`],
  clues: ['p.clues'],
  played: [HAS_GAME, IS_WON],
};

/** Matches the text anywhere and in either case. SQLite's own lower() knows only A to Z. */
function patternOf(text: string): string {
  const places = [...text].map((sign) => {
    const cases = [sign.toLowerCase(), sign.toUpperCase()].filter(
      (one) => one.length === sign.length,
    );
    return /[\p{L}*?[]/u.test(sign) ? `[${sign}${cases.join('')}]` : sign;
  });
  return `*${places.join('')}*`;
}

function conditionsOf({ collection, level, technique, played, search }: LibraryQuery): string[] {
  const conditions = [
    collection !== undefined && 'e.collection_id = :collection',
    level === 'improper' ? "p.status <> 'unique'" : level && 'p.level = :level',
    technique && "instr(p.techniques, ' ' || :technique || ' ')",
    played !== undefined && (played ? HAS_GAME : `NOT ${HAS_GAME}`),
    search?.trim() && `(e.name GLOB :pattern OR :number = CAST(e.number AS TEXT))`,
  ];
  return conditions.filter(
    (condition) => typeof condition === 'string' && condition !== '',
  ) as string[];
}

export function findEntries(db: Database, query: LibraryQuery): Uint32Array {
  const direction = query.descending ? 'DESC' : 'ASC';
  const keys = SORT_KEYS[query.sort].map((key) => `${key} ${direction} NULLS LAST`);
  const conditions = conditionsOf(query);
  const needsPuzzles = [...keys, ...conditions].some((sql) => /\bp\./.test(sql));
  const isWholeLibrary = query.collection === undefined;
  // With min(), SQLite takes a group's other columns from that same entry.
  const sql = `
    SELECT ${isWholeLibrary ? 'min(e.id)' : 'e.id'} FROM library_entries e
    ${needsPuzzles ? 'CROSS JOIN library_puzzles p ON p.id = e.puzzle_id' : ''}
    WHERE ${conditions.join(' AND ') || 'true'}
    ${isWholeLibrary ? 'GROUP BY e.puzzle_id' : ''}
    ORDER BY ${keys.join(', ')}, e.collection_id, e.number`;
  const search = query.search?.trim() ?? '';
  // The list calls a puzzle with no name "Puzzle 12".
  const number = search.replace(/^(puzzle|no\.|#)\s*/i, '');
  const values = { ...query, pattern: patternOf(search), number };
  return new Uint32Array(db.prepare(sql).pluck().all(values) as number[]);
}

interface EntryRow
  extends
    Pick<Entry, 'id' | 'collection' | 'number' | 'clues' | 'played'>,
    Omit<Grade, 'status' | 'isFinal'> {
  readonly givens: string;
  readonly digits: string | null;
  readonly notes: string | null;
  readonly name: string | null;
  readonly status: Grade['status'] | null;
  readonly isFinal: 0 | 1;
}

function entryOf(row: EntryRow): Entry {
  const { givens, digits, notes, name, status, level, rating, hardest, isFinal, ...entry } = row;
  return {
    ...entry,
    board: {
      givens,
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
      p.givens, p.clues, p.status, p.level, p.rating, p.hardest, p.techniques NOTNULL AS isFinal,
      (SELECT g.status FROM games g WHERE g.givens = p.givens
       ORDER BY g.status = 'won' DESC, g.status = 'playing' DESC LIMIT 1) AS played
    FROM json_each(?) wanted
    JOIN library_entries e ON e.id = wanted.value
    JOIN library_puzzles p ON p.id = e.puzzle_id
    JOIN collections c ON c.id = e.collection_id
    ORDER BY wanted.key`;
  return db.prepare<[string], EntryRow>(sql).all(`[${ids.join()}]`).map(entryOf);
}

export function readCounts(db: Database): Pick<Overview, 'collections' | 'total' | 'unrated'> {
  const count = (sql: string): number => db.prepare(sql).pluck().get() as number;
  const collections = `
    SELECT id, name, unfinished_of AS unfinishedOf,
      (SELECT count(*) FROM library_entries WHERE collection_id = c.id) AS count
    FROM collections c ORDER BY source <> 'saved', name COLLATE NOCASE, id`;
  return {
    collections: db.prepare<[], Collection>(collections).all(),
    total: count('SELECT count(*) FROM library_puzzles'),
    unrated: count('SELECT count(*) FROM library_puzzles WHERE techniques IS NULL'),
  };
}
