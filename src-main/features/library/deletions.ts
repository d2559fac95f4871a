import { LARGEST_IMPORT } from '../../../src-shared/library.ts';
import type { Store } from '../../store/store.ts';
import type { Jobs, Write } from './jobs.ts';
import { separateNumbers } from './order.ts';
import { removeEntries, restore, shrinkCollection, type Removed } from './removal.ts';
import { BATCH, batchesOf } from './rows.ts';

const countIn = (batches: readonly Removed[]): number =>
  batches.reduce((sum, { count }) => sum + count, 0);

export async function removeWhole(collection: number, write: Write): Promise<Removed[]> {
  const batches: Removed[] = [];
  do batches.push(await write((db) => shrinkCollection(db, collection, BATCH)));
  while (batches.at(-1)?.count);
  return batches;
}

/** Deletes, and remembers what it deleted until Nonet quits. */
export class Deletions {
  readonly #store: Store;
  readonly #jobs: Jobs;
  /** The latest is last. */
  #done: Removed[][] = [];

  constructor(store: Store, jobs: Jobs) {
    this.#store = store;
    this.#jobs = jobs;
    store.onReplaced(() => (this.#done = []));
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  remove(ids: Uint32Array, everywhere: boolean): Promise<void> {
    return this.#jobs.run(async (write) => {
      const batches: Removed[] = [];
      for (const some of batchesOf(ids.toSorted()))
        batches.push(await write((db) => removeEntries(db, some, everywhere)));
      this.#remember(batches);
    });
  }

  removeCollection(id: number): Promise<void> {
    return this.#jobs.run(async (write) => this.#remember(await removeWhole(id, write)));
  }

  /** Puts back what the latest delete took. Gives the collections that it came from. */
  undo(): Promise<number[]> {
    return this.#jobs.run(async (write) => {
      const touched = new Set<number>();
      for (const batch of this.#done.at(-1) ?? [])
        for (const id of await write((db) => restore(db, batch))) touched.add(id);
      this.#done.pop();
      for (const id of touched) await write((db) => separateNumbers(db, id));
      return [...touched];
    });
  }

  #remember(batches: Removed[]): void {
    this.#done.push(batches);
    while (this.#done.length > 1 && countIn(this.#done.flat()) > LARGEST_IMPORT.puzzles)
      this.#done.shift();
    this.#store.reclaimSpace();
  }
}
