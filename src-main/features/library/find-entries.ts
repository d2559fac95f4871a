import type { Database } from 'better-sqlite3';
import type { LibraryQuery, Sort } from '../../../src-shared/library.ts';
import { LEVELS } from '../../../src-shared/puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS } from '../../../src-shared/puzzle/techniques.ts';
import { t } from '../../../src-shared/text/index.ts';
import { teachNaturalOrder } from './natural-order.ts';

const rankOf = (column: string, order: readonly string[]): string =>
  `CASE ${column} ${order.map((value, rank) => `WHEN '${value}' THEN ${rank}`).join(' ')} END`;

const GAMES = 'SELECT 1 FROM games g WHERE g.givens = p.givens AND g.rules = p.rules';
const HAS_GAME = `EXISTS (${GAMES})`;
export const IS_WON = `EXISTS (${GAMES} AND g.status = 'won')`;
/** A puzzle that logic cannot finish is harder than any that it can. */
const BEYOND_LOGIC = "iif(p.level = 'evil', 999, NULL)";

const HARDEST = `coalesce(${rankOf('p.hardest', ALL_TECHNIQUE_IDS)}, ${BEYOND_LOGIC})`;
/** Of a puzzle's entries, the first that has a name, or else the first. Its id is the low 32 bits. */
const SHOWN_ENTRY = 'min((e.name IS NULL) << 32 | e.id)';

const SORT_KEYS: Readonly<Record<Sort, readonly string[]>> = {
  order: ['e.collection_id', 'e.number'],
  name: ['iif(e.name NOTNULL, natural_key(e.name), NULL)'],
  kind: ['length(p.givens)', 'p.kind'],
  level: [rankOf('p.level', LEVELS), HARDEST],
  technique: [HARDEST],
  rating: [`coalesce(p.rating, ${BEYOND_LOGIC})`],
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

const squeezed = (text: string): string => text.replace(/\s/g, '').toLowerCase();

function conditionsOf({
  collection,
  kind,
  level,
  technique,
  played,
  search,
}: LibraryQuery): string[] {
  const conditions = [
    collection !== undefined && 'e.collection_id = :collection',
    kind && 'p.kind = :kind',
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
  teachNaturalOrder(db);
  const direction = query.descending ? 'DESC' : 'ASC';
  const keys = SORT_KEYS[query.sort].map((key) => `${key} ${direction} NULLS LAST`);
  const conditions = conditionsOf(query);
  const needsPuzzles = [...keys, ...conditions].some((sql) => /\bp\./.test(sql));
  const isWholeLibrary = query.collection === undefined;
  // With min(), SQLite takes a group's other columns from that same entry.
  const sql = `
    SELECT ${isWholeLibrary ? SHOWN_ENTRY : 'e.id'} FROM library_entries e
    ${needsPuzzles ? 'CROSS JOIN library_puzzles p ON p.id = e.puzzle_id' : ''}
    WHERE ${conditions.join(' AND ') || 'true'}
    ${isWholeLibrary ? 'GROUP BY e.puzzle_id' : ''}
    ORDER BY ${keys.join(', ')}, e.collection_id, e.number`;
  const search = query.search?.trim() ?? '';
  // The list calls a puzzle with no name "Puzzle 12".
  const digits = /\d+/.exec(search)?.[0] ?? '';
  const isTitle = [
    digits,
    `#${digits}`,
    `No. ${digits}`,
    t('library.untitled', { number: digits }),
  ].some((title) => squeezed(title) === squeezed(search));
  const number = isTitle ? digits : '';
  const values = { ...query, pattern: patternOf(search), number };
  return new Uint32Array(db.prepare(sql).pluck().all(values) as number[]);
}
