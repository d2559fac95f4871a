import { boardTextOf, parsedPuzzleOf } from '../../../src-shared/formats/board-text.ts';
import { cleanName } from '../../../src-shared/formats/names.ts';
import type { Emit } from '../../../src-shared/ipc/contract.ts';
import type { Entry, LibraryOverview } from '../../../src-shared/library.ts';
import type { Booklet } from '../../../src-shared/print/booklet.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { COLLECTION_NAMES } from '../../../src-shared/stored-names.ts';
import type { Store, Work } from '../../store/store.ts';
import type { Workers } from '../../workers/workers.ts';
import { appendEntries, savePuzzle } from './changes.ts';
import { createCollection } from './collections.ts';
import { Deletions } from './deletions.ts';
import { Generation } from './generation.ts';
import { Imports } from './imports.ts';
import { Jobs } from './jobs.ts';
import { moveEntries } from './order.ts';
import { readCounts, readEntries } from './queries.ts';
import { Rater } from './rater.ts';
import { batchesOf } from './rows.ts';
import type * as tasks from './tasks.ts';

interface LibraryOptions {
  readonly store: Store;
  readonly emit: Emit;
  readonly newQueue: Workers<typeof tasks>['background'];
}

/** Without digits over clues or notes under digits, and without the layers that are then empty. */
const tidied = (board: BoardText): BoardText => boardTextOf(parsedPuzzleOf(board));

/** The Library's work that outlives its screen, of which the screen hears as it goes on. */
export class Library {
  readonly rater: Rater;
  readonly imports: Imports;
  readonly deletions: Deletions;
  readonly generation: Generation;
  readonly #store: Store;
  readonly #emit: Emit;
  readonly #jobs: Jobs;
  #isClosed = false;

  constructor({ store, emit, newQueue }: LibraryOptions) {
    this.#store = store;
    this.#emit = emit;
    this.#jobs = new Jobs(store, () => this.#announce());
    this.imports = new Imports(this.#jobs, newQueue(), (now) => emit('library.importing', now));
    this.deletions = new Deletions(store, this.#jobs);
    this.generation = new Generation(this.#jobs, newQueue(), () => this.#announce());
    this.rater = new Rater(store, newQueue({ lowPriority: true }), () =>
      emit('library.changed', 'ratings'),
    );
    store.onReplaced(() => {
      this.generation.stop();
      queueMicrotask(() => this.dismissReports());
    });
  }

  overview(): LibraryOverview {
    const { progress: importing, reports } = this.imports;
    const counts = this.#store.read(readCounts);
    return {
      ...counts,
      // An import that is under way has not been cut short.
      collections: counts.collections.map((collection) =>
        importing ? { ...collection, unfinishedOf: null } : collection,
      ),
      importing,
      reports,
      generating: this.generation.progress,
      canUndo: this.deletions.canUndo,
      ratingError: this.rater.error,
    };
  }

  entries(ids: Uint32Array): Entry[] {
    const entries = this.#store.read((db) => readEntries(db, ids));
    this.rater.hurry(
      Uint32Array.from(
        entries.filter(({ grade }) => !grade?.isFinal),
        ({ id }) => id,
      ),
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
    return this.change((db) => savePuzzle(db, tidied(board)));
  }

  /** A new collection of the booklet's puzzles, which remembers how they were laid out. */
  keepBooklet({ puzzles, ...booklet }: Booklet): number {
    return this.change((db) => {
      const name = cleanName(booklet.title) ?? COLLECTION_NAMES.booklet;
      const id = createCollection(db, name, { booklet });
      appendEntries(db, id, puzzles.map(tidied));
      return id;
    });
  }

  move(ids: Uint32Array, to: number, copy: boolean): Promise<void> {
    return this.#jobs.run(async (write) => {
      for (const some of batchesOf(ids)) await write((db) => moveEntries(db, some, to, copy));
    });
  }

  dismissReports(): void {
    this.imports.reports = [];
    this.#announce();
  }

  /** What an import had added stays, marked as unfinished, and importing the file again completes it. */
  close(): void {
    this.#isClosed = true;
    this.#jobs.close();
    this.imports.stop();
    this.generation.stop();
    this.rater.stop();
  }

  #announce(): void {
    if (this.#isClosed) return;
    void this.rater.wake();
    this.#emit('library.changed', 'contents');
  }
}
