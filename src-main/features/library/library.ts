import { setTimeout as pause } from 'node:timers/promises';
import { cancelled } from '../../../src-shared/failure.ts';
import { boardTextOf, parsedPuzzleOf } from '../../../src-shared/formats/board-text.ts';
import { cleanName } from '../../../src-shared/formats/names.ts';
import type { Emit } from '../../../src-shared/ipc/contract.ts';
import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
import type { Entry, ImportProgress, ImportReport, Overview } from '../../../src-shared/library.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Store, Work } from '../../store/store.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import {
  addEntries,
  BATCH,
  collectionFor,
  markUnfinished,
  removeEntries,
  savePuzzle,
  shrinkCollection,
  type NumberedBoard,
} from './changes.ts';
import type { ParsedFile } from './parse-file.ts';
import { readCounts, readEntries } from './queries.ts';
import { Rater } from './rater.ts';
import type * as tasks from './tasks.ts';

interface LibraryOptions {
  readonly store: Store;
  readonly emit: Emit;
  readonly newQueue: () => TaskQueue<typeof tasks>;
  readonly onImported?: () => void;
}

const KEPT_REPORTS = 50;

const withoutExtension = (file: string): string => file.replace(/(?<=.)\.[a-z]{1,10}$/i, '');

/** The Library's long jobs. They run one at a time, in short writes, and outlive the screen. */
export class Library {
  readonly rater: Rater;
  readonly #store: Store;
  readonly #emit: Emit;
  readonly #onImported: LibraryOptions['onImported'];
  readonly #workerQueue: TaskQueue<typeof tasks>;
  #jobs: Promise<unknown> = Promise.resolve();
  #imports = new AbortController();
  #importing: ImportProgress | null = null;
  #reports: ImportReport[] = [];
  /** Aborted when the database closes or is exchanged: the ids that a job holds then mean nothing. */
  #database = new AbortController();

  constructor({ store, emit, newQueue, onImported }: LibraryOptions) {
    this.#store = store;
    this.#emit = emit;
    this.#onImported = onImported;
    this.#workerQueue = newQueue();
    this.rater = new Rater(store, newQueue(), () => emit('library.changed', 'ratings'));
    store.onReplaced(() => {
      this.#database.abort();
      this.#database = new AbortController();
      this.#reports = [];
      queueMicrotask(() => this.#announce());
    });
  }

  overview(): Overview {
    const jobs = { importing: this.#importing, reports: this.#reports };
    const counts = this.#store.read(readCounts);
    // An import that is under way has not been cut short.
    const collections = counts.collections.map((collection) =>
      this.#importing ? { ...collection, unfinishedOf: null } : collection,
    );
    return { ...counts, collections, ...jobs, ratingError: this.rater.error };
  }

  entries(ids: Uint32Array): Entry[] {
    const entries = this.#store.read((db) => readEntries(db, ids));
    this.rater.hurry(
      entries.filter(({ grade }) => !grade?.isFinal).map(({ board }) => board.givens),
    );
    return entries;
  }

  /** One short write, of which the screen and the rater then hear. */
  change<Result>(work: Work<Result>): Result {
    const result = this.#store.write(work);
    this.#announce();
    return result;
  }

  save(board: BoardText): boolean {
    return this.change((db) => savePuzzle(db, boardTextOf(parsedPuzzleOf(board))));
  }

  /** Gives the collection that the file went into. Cancelling takes a new one out again. */
  import({ name, bytes }: NamedFile): Promise<number | null> {
    const { signal } = this.#imports;
    const file = cleanName(name) ?? 'Imported puzzles';
    return this.#queue(async (write) => {
      try {
        this.#progress({ file, phase: 'reading', share: 0 });
        const onProgress = (share: number): void =>
          this.#progress({ file, phase: 'reading', share });
        const parsed = await this.#workerQueue.run('parseFile', bytes, {
          signal,
          onProgress,
        });
        const { count, problemCount, problems } = parsed;
        const { collection, added } = await this.#add(file, parsed, write, signal);
        const report = { file, collection, added, known: count - added, problemCount, problems };
        this.#reports = [...this.#reports, report].slice(-KEPT_REPORTS);
        if (collection !== null) this.#onImported?.();
        return collection;
      } finally {
        this.#progress(null);
      }
    });
  }

  cancelImports(): void {
    this.#imports.abort();
    this.#imports = new AbortController();
  }

  dismissReports(): void {
    this.#reports = [];
    this.#announce();
  }

  remove(ids: Uint32Array, everywhere: boolean): Promise<void> {
    const sorted = ids.toSorted();
    return this.#queue(async (write) => {
      for (let start = 0; start < sorted.length; start += BATCH) {
        await write((db) => removeEntries(db, sorted.subarray(start, start + BATCH), everywhere));
      }
      this.#store.reclaimSpace();
    });
  }

  removeCollection(id: number): Promise<void> {
    return this.#queue(async (write) => {
      await removeWhole(id, write);
      this.#store.reclaimSpace();
    });
  }

  /** What an import had added stays, marked as unfinished, and importing the file again completes it. */
  close(): void {
    this.#database.abort();
    this.#workerQueue.stop();
    this.rater.stop();
  }

  async #add(
    file: string,
    parsed: ParsedFile,
    write: Write,
    signal: AbortSignal,
  ): Promise<Pick<ImportReport, 'collection' | 'added'>> {
    if (parsed.count === 0) return { collection: null, added: 0 };
    const { id, isNew } = await write((db) => {
      const collection = collectionFor(db, parsed.source, withoutExtension(file));
      if (collection.isNew) markUnfinished(db, collection.id, parsed.count);
      return collection;
    });
    let added = 0;
    for (const [done, batch] of parsed.batches.entries()) {
      const share = done / parsed.batches.length;
      this.#progress({ file, phase: signal.aborted ? 'cancelling' : 'adding', share });
      if (signal.aborted) {
        if (isNew) await removeWhole(id, write);
        throw cancelled();
      }
      added += await write((db) => {
        if (done === parsed.batches.length - 1) markUnfinished(db, id, null);
        return addEntries(db, id, JSON.parse(batch) as NumberedBoard[]);
      });
    }
    return { collection: id, added };
  }

  #queue<Result>(job: (write: Write) => Promise<Result>): Promise<Result> {
    const { signal } = this.#database;
    const write: Write = async (work) => {
      // Whatever the window has asked meanwhile, a move above all, goes first.
      await pause(1);
      if (signal.aborted) throw cancelled();
      return this.#store.write(work);
    };
    const result = this.#jobs
      .then(() => job(write))
      .finally(() => signal.aborted || this.#announce());
    // The caller hears of a failure; the next job need not.
    this.#jobs = result.catch(() => undefined);
    return result;
  }

  #progress(progress: ImportProgress | null): void {
    this.#importing = progress;
    this.#emit('library.importing', progress);
  }

  #announce(): void {
    void this.rater.wake();
    this.#emit('library.changed', 'contents');
  }
}

type Write = <Result>(work: Work<Result>) => Promise<Result>;

async function removeWhole(collection: number, write: Write): Promise<void> {
  let isLeft = true;
  while (isLeft) isLeft = await write((db) => shrinkCollection(db, collection, BATCH));
}
