/** Where entries stand: in which collection, and under which number. */
import type { Database } from 'better-sqlite3';
import { reordered, type Shift } from '../../../src-shared/library-order.ts';
import { lastNumberIn } from './collections.ts';
import { listOf } from './rows.ts';

/** The entries exchange numbers, so the gaps that deleting left in a book's numbering stay. */
export function reorder(db: Database, collection: number, ids: Uint32Array, shift: Shift): void {
  const rows = db
    .prepare<[number], [id: number, number: number]>(
      'SELECT id, number FROM library_entries WHERE collection_id = ? ORDER BY number, id',
    )
    .raw()
    .all(collection);
  const write = db.prepare('UPDATE library_entries SET number = ? WHERE id = ?');
  const order = rows.map(([id]) => id);
  reordered(order, ids, shift).forEach((id, at) => {
    if (id !== order[at]) write.run(rows[at][1], id);
  });
}

/** Puts entries at the end of a collection, in the order given. With `copy` they also stay. */
export function moveEntries(db: Database, ids: Uint32Array, to: number, copy: boolean): void {
  const values = { ids: listOf(ids), to, last: lastNumberIn(db, to) };
  const sql = copy
    ? `INSERT INTO library_entries (collection_id, puzzle_id, number, name, digits, notes)
       SELECT :to, puzzle_id, :last + chosen.key + 1, name, digits, notes
       FROM json_each(:ids) chosen JOIN library_entries e ON e.id = chosen.value`
    : `UPDATE library_entries SET collection_id = :to, number = :last + chosen.key + 1
       FROM json_each(:ids) chosen WHERE library_entries.id = chosen.value`;
  db.prepare(sql).run(values);
}

/** An entry that comes back may find its number taken. The newer of the two then goes last. */
export function separateNumbers(db: Database, collection: number): void {
  db.prepare(
    `UPDATE library_entries SET number = :last + clash.place FROM (
       SELECT id, row_number() OVER (ORDER BY number, id) AS place FROM (
         SELECT id, number, row_number() OVER (PARTITION BY number ORDER BY id) AS nth
         FROM library_entries WHERE collection_id = :collection)
       WHERE nth > 1) clash
     WHERE library_entries.id = clash.id`,
  ).run({ collection, last: lastNumberIn(db, collection) });
}
