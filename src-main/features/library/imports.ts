import { cancelled } from '../../../src-shared/failure.ts';
import { cleanName } from '../../../src-shared/formats/names.ts';
import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
import {
  totalOf,
  type ImportProgress,
  type ImportReport,
  type Tally,
} from '../../../src-shared/library.ts';
import { COLLECTION_NAMES } from '../../../src-shared/stored-names.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import { addEntries, type NumberedBoard } from './changes.ts';
import { collectionFor, markUnfinished } from './collections.ts';
import { removeWhole } from './deletions.ts';
import type { Jobs, Write } from './jobs.ts';
import { separateNumbers } from './order.ts';
import type { ParsedFile } from './parse-file.ts';
import type * as tasks from './tasks.ts';

const KEPT_REPORTS = 50;

const withoutExtension = (file: string): string => file.replace(/(?<=.)\.[a-z]{1,10}$/i, '');

/** Turns files into collections, and keeps what came of each until it is dismissed. */
export class Imports {
  progress: ImportProgress | null = null;
  reports: readonly ImportReport[] = [];
  readonly #jobs: Jobs;
  readonly #workerQueue: TaskQueue<typeof tasks>;
  readonly #onProgress: (progress: ImportProgress | null) => void;
  #running = new AbortController();

  constructor(
    jobs: Jobs,
    queue: TaskQueue<typeof tasks>,
    onProgress: (progress: ImportProgress | null) => void,
  ) {
    this.#jobs = jobs;
    this.#workerQueue = queue;
    this.#onProgress = onProgress;
  }

  /** Gives the collection that the file went into. Cancelling takes a new one out again. */
  add({ name, bytes }: NamedFile): Promise<number | null> {
    const { signal } = this.#running;
    const file = cleanName(name) ?? COLLECTION_NAMES.importedPuzzles;
    return this.#jobs.run(async (write) => {
      try {
        const onProgress = (share: number): void => this.#report({ file, phase: 'reading', share });
        onProgress(0);
        const parsed = await this.#workerQueue.run('parseFile', bytes, { signal, onProgress });
        const { problemCount, problems } = parsed;
        const stored = await this.#store(file, parsed, write, signal);
        const report = { file, ...stored, problemCount, problems };
        this.reports = [...this.reports, report].slice(-KEPT_REPORTS);
        return stored.collection;
      } finally {
        this.#report(null);
      }
    });
  }

  cancel(): void {
    this.#running.abort();
    this.#running = new AbortController();
  }

  stop(): void {
    this.#workerQueue.stop();
  }

  async #store(
    file: string,
    parsed: ParsedFile,
    write: Write,
    signal: AbortSignal,
  ): Promise<Tally & Pick<ImportReport, 'collection'>> {
    if (parsed.count === 0) return { collection: null, ...totalOf([]) };
    const { id, isNew } = await write((db) => {
      const collection = collectionFor(db, parsed.source, withoutExtension(file));
      if (collection.isNew) markUnfinished(db, collection.id, parsed.count);
      return collection;
    });
    const tallies: Tally[] = [];
    for (const [done, batch] of parsed.batches.entries()) {
      const share = done / parsed.batches.length;
      this.#report({ file, phase: signal.aborted ? 'cancelling' : 'adding', share });
      if (signal.aborted) {
        if (isNew) await removeWhole(id, write);
        throw cancelled();
      }
      const tally = await write((db) => {
        if (done === parsed.batches.length - 1) markUnfinished(db, id, null);
        return addEntries(db, id, JSON.parse(batch) as NumberedBoard[]);
      });
      tallies.push(tally);
    }
    const total = totalOf(tallies);
    if (!isNew && total.added > 0) await write((db) => separateNumbers(db, id));
    return { collection: id, ...total };
  }

  #report(progress: ImportProgress | null): void {
    this.progress = progress;
    this.#onProgress(progress);
  }
}
