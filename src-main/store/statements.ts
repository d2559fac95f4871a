import type { Database, Statement } from 'better-sqlite3';

const compiled = new WeakMap<Database, Map<string, Statement>>();

/** As `db.prepare`, but compiled once for each connection: for the SQL that every move runs. */
export function statement<Row = unknown>(db: Database, sql: string): Statement<unknown[], Row> {
  const known = compiled.get(db) ?? new Map<string, Statement>();
  const found = known.get(sql) ?? db.prepare(sql);
  compiled.set(db, known.set(sql, found));
  return found as Statement<unknown[], Row>;
}
