import type { Database } from 'better-sqlite3';
import { isSqliteError } from './problems.ts';
import type { Table } from './schema.ts';

/** Where rows may be missing, by the first column of the key. An end left out is open. */
export interface Gap {
  readonly from?: unknown;
  readonly to?: unknown;
}

export const WHOLE_TABLE: Gap = {};

/** Garbled keys could otherwise send the search round in circles. */
const MOST_GAPS = 2000;
const LARGEST_STRIDE = 2 ** 32;

/**
 * Junk can hide rows without stopping a scan, so SQLite's check has the last word. It names each
 * damaged tree by its root page, and one that is only an index costs no rows.
 */
function mayHideRows(db: Database, { name }: Table): boolean {
  try {
    const rootPage = db
      .prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?')
      .pluck()
      .get(name);
    const finding = db.prepare<[], string>(`PRAGMA integrity_check(${name})`).pluck().get() ?? '';
    const trees = [...finding.matchAll(/Tree (\d+) /g)].map(([, root]) => Number(root));
    return finding !== 'ok' && (trees.length === 0 || trees.includes(Number(rootPage)));
  } catch (error) {
    if (!isSqliteError(error)) throw error;
    return true;
  }
}

/**
 * Hands over every row of a damaged table that can still be reached, some of them twice. Where a
 * scan stops, it looks for a later key that can be read, and goes both ways from there.
 */
export function readRows(db: Database, table: Table, take: (row: unknown[]) => void): Gap[] {
  const sortedBy = table.isInKeyOrder ? table.key : ['rowid'];
  const [key] = sortedBy;

  function scan(where: string, order: 'ASC' | 'DESC', limit = -1): { last: unknown; ok: boolean } {
    const sql = `SELECT ${key}, ${table.columns.join()} FROM ${table.name} NOT INDEXED WHERE ${where}
      ORDER BY ${sortedBy.map((column) => `${column} ${order}`).join()} LIMIT ${limit}`;
    let last: unknown;
    try {
      for (const [place, ...row] of db.prepare<[], unknown[]>(sql).raw().iterate()) {
        take(row);
        last = place;
      }
      return { last, ok: true };
    } catch (error) {
      if (!isSqliteError(error)) throw error;
      return { last, ok: false };
    }
  }

  function readableKeyAfter(reached: unknown = 0): number | undefined {
    if (typeof reached !== 'number' || !Number.isSafeInteger(reached)) return undefined;
    for (let stride = 1; stride < LARGEST_STRIDE; stride = Math.ceil(stride * 1.1)) {
      if (scan(`${key} >= ${reached + stride}`, 'ASC', 1).ok) return reached + stride;
    }
    return undefined;
  }

  const gaps: Gap[] = [];
  let ahead = scan('true', 'ASC');
  let from = ahead.last;
  while (!ahead.ok) {
    const next = gaps.length < MOST_GAPS ? readableKeyAfter(from) : undefined;
    const back = scan(next === undefined ? 'true' : `${key} < ${next}`, 'DESC');
    const to = back.last ?? next;
    gaps.push(!table.isInKeyOrder || Number(from) > Number(to) ? WHOLE_TABLE : { from, to });
    if (next === undefined) break;
    ahead = scan(`${key} >= ${next}`, 'ASC');
    from = Math.max(next, Number(ahead.last) || next);
  }
  return gaps.length === 0 && mayHideRows(db, table) ? [WHOLE_TABLE] : gaps;
}

/** SQL for the rows in a gap, with the gap as its named values. */
export const within = (column: string, { from, to }: Gap): string =>
  `${from === undefined ? 'true' : `${column} >= @from`}
   AND ${to === undefined ? 'true' : `${column} <= @to`}`;
