import { parsedPuzzleOf } from '../../../src-shared/formats/board-text.ts';
import type { Writer } from '../../../src-shared/formats/write.ts';
import type { Store } from '../../store/store.ts';
import { BATCH } from './changes.ts';
import { readEntries } from './queries.ts';

/** A file of these entries, a batch at a time, so that main is free while each is written. */
export async function* exported(
  store: Store,
  ids: Uint32Array,
  writer: Writer,
): AsyncGenerator<string> {
  yield writer.head ?? '';
  let count = 0;
  for (let start = 0; start < ids.length; start += BATCH) {
    const entries = store.read((db) => readEntries(db, ids.subarray(start, start + BATCH)));
    yield entries.map(({ board }) => writer.entry(parsedPuzzleOf(board), count++)).join('');
  }
  yield writer.tail ?? '';
}
