import { onTestFinished } from 'vitest';
import type { FormatId } from '../../../../src-shared/formats/write.ts';
import type { Events } from '../../../../src-shared/ipc/contract.ts';
import type { LibraryQuery } from '../../../../src-shared/library.ts';
import { temporaryStore } from '../../../store/testing/temporary.ts';
import { exported } from '../export.ts';
import { findEntries } from '../find-entries.ts';
import { Library } from '../library.ts';
import * as tasks from '../tasks.ts';

/** A Library whose tasks run in this thread. `ran` lists them, and `breaks` makes the rater's fail. */
export function openLibrary(store = temporaryStore()) {
  const control = {
    ran: [] as string[],
    breaks: false,
    onRun: undefined as (() => void) | undefined,
    onEvent: undefined as ((payload: Events[keyof Events]) => void) | undefined,
  };
  const run = async (
    name: keyof typeof tasks,
    input: never,
    options?: { signal?: AbortSignal },
  ) => {
    control.ran.push(name);
    control.onRun?.();
    if (name === 'gradeSome' && control.breaks) throw new Error('The work stopped.');
    if (name === 'newPuzzle') options?.signal?.throwIfAborted();
    return tasks[name](input, () => undefined);
  };
  const queue = { run, stop: () => undefined } as never;
  const library = new Library({
    store,
    emit: (_, payload) => control.onEvent?.(payload),
    newQueue: () => queue,
  });
  onTestFinished(() => library.close());
  const find = (query: Partial<LibraryQuery> = {}) =>
    store.read((db) => findEntries(db, { sort: 'order', descending: false, ...query }));
  const entries = (query?: Partial<LibraryQuery>) => library.entries(find(query));
  return {
    store,
    library,
    control,
    find,
    entries,
    givens: (query?: Partial<LibraryQuery>) => entries(query).map(({ board }) => board.givens),
    add: async (name: string, lines: string[], end = '\n') =>
      (await library.imports.add({ name, bytes: Buffer.from(lines.join(end)) })) ?? undefined,
    written: async (ids: Uint32Array, format: FormatId) => {
      let text = '';
      for await (const piece of exported(store, queue, ids, format)) text += piece;
      return text;
    },
  };
}
