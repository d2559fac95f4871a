/** What a database says of its own tables, so that checking and salvaging need no list of them. */
import type { Database } from 'better-sqlite3';

export interface Table {
  readonly name: string;
  /** Those that can be written, which leaves out generated ones. */
  readonly columns: readonly string[];
  readonly key: readonly string[];
  /** False where the rows lie in the order of a hidden `rowid`. */
  readonly isInKeyOrder: boolean;
}

const OWN_TABLES = "type = 'table' AND name NOT GLOB 'sqlite_*'";

export function tablesOf(db: Database): Table[] {
  const names = (sql: string, table: string): string[] =>
    db.prepare<[string], string>(sql).pluck().all(table);
  return db
    .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE ${OWN_TABLES}`)
    .pluck()
    .all()
    .map((name) => {
      const columns = names('SELECT name FROM pragma_table_info(?)', name);
      const key = names('SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk', name);
      const keyIndexes = names(
        `SELECT i.name FROM pragma_table_list(?) AS t, pragma_index_list(t.name) AS i
         WHERE i.origin = 'pk' AND NOT t.wr`,
        name,
      );
      const isInKeyOrder = key.length > 0 && keyIndexes.length === 0;
      return { name, columns, key: key.length > 0 ? key : columns, isInKeyOrder };
    });
}

/** A line for each table, column, reference, index and trigger. */
export const partsOf = (db: Database): string[] =>
  db
    .prepare<[], string>(
      `WITH tables AS (SELECT name FROM sqlite_schema WHERE ${OWN_TABLES})
       SELECT concat_ws(' ', type, name) FROM sqlite_schema WHERE name NOT GLOB 'sqlite_[^a]*'
       UNION ALL SELECT 'strict ' || name FROM pragma_table_list WHERE strict
       UNION ALL SELECT concat_ws(' ', 'column', t.name, c.name, c.type, c."notnull", c.pk, c.hidden)
         FROM tables AS t, pragma_table_xinfo(t.name) AS c
       UNION ALL SELECT concat_ws(' ', 'reference', t.name, r."from", r."table", r.on_delete)
         FROM tables AS t, pragma_foreign_key_list(t.name) AS r`,
    )
    .pluck()
    .all();

export function withoutTriggers(db: Database, work: () => void): void {
  const triggers = db
    .prepare<[], { name: string; sql: string }>(
      "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'",
    )
    .all();
  for (const { name } of triggers) db.exec(`DROP TRIGGER "${name}"`);
  work();
  for (const { sql } of triggers) db.exec(sql);
}

interface Reference {
  readonly child: string;
  readonly parent: string;
  readonly column: string;
  readonly target: string;
  readonly onDelete: string;
}

/** Does to the rows whose parent is gone what deleting the parent would have done. */
export function removeOrphans(db: Database): void {
  const removals = db
    .prepare<[], Reference>(
      `SELECT t.name AS child, r."table" AS parent, r."from" AS column,
         coalesce(r."to", 'rowid') AS target, r.on_delete AS onDelete
       FROM sqlite_schema AS t, pragma_foreign_key_list(t.name) AS r WHERE t.type = 'table'`,
    )
    .all()
    .map(({ child, parent, column, target, onDelete }) => {
      const action =
        onDelete === 'SET NULL'
          ? `UPDATE "${child}" SET "${column}" = NULL`
          : `DELETE FROM "${child}"`;
      return db.prepare(
        `${action} WHERE "${column}" NOTNULL AND "${column}" NOT IN (SELECT "${target}" FROM "${parent}")`,
      );
    });
  // An orphan may have children of its own.
  while (removals.filter((removal) => removal.run().changes > 0).length > 0);
}
