import type { Database } from 'better-sqlite3';
import { libraryWriter } from '../../../src-shared/formats/graded-table.ts';
import { FORMATS_FOR_MANY, refusalIn, type FormatId } from '../../../src-shared/formats/write.ts';
import type { ExportSummary } from '../../../src-shared/library.ts';
import type { Store } from '../../store/store.ts';
import { rulesFrom } from '../../store/stored-rules.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import { readEntries } from './queries.ts';
import { batchesOf, listOf } from './rows.ts';
import type * as tasks from './tasks.ts';

const CHOSEN = 'json_each(?) CROSS JOIN library_entries e ON e.id = value';

/** What a file of these entries would have to hold. */
export function contentsOf(db: Database, ids: Uint32Array): ExportSummary {
  const list = listOf(ids);
  const [digits, notes, names] = db
    .prepare(`SELECT count(digits), count(notes), count(name) FROM ${CHOSEN}`)
    .raw()
    .get(list) as number[];
  const allRules = db.prepare<[string], string>(
    `SELECT DISTINCT rules FROM ${CHOSEN} CROSS JOIN library_puzzles p ON p.id = e.puzzle_id`,
  );
  let formats = FORMATS_FOR_MANY;
  for (const rules of allRules.pluck().all(list).map(rulesFrom))
    formats = formats.filter((format) => !refusalIn(libraryWriter(format), rules));
  return { formats, extras: { digits: digits > 0, notes: notes > 0, names: names > 0 } };
}

/** A file of these entries, a batch at a time, so that main is free while each is written. */
export async function* exported(
  store: Store,
  queue: TaskQueue<typeof tasks>,
  ids: Uint32Array,
  format: FormatId,
): AsyncGenerator<string> {
  const { head = '', tail = '' } = libraryWriter(format);
  yield head;
  let first = 0;
  for (const some of batchesOf(ids)) {
    const entries = store.read((db) => readEntries(db, some));
    yield await queue.run('writeEntries', { entries, format, first });
    first += entries.length;
  }
  yield tail;
}
