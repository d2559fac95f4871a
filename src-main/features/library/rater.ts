import type { Database } from 'better-sqlite3';
import { reasonOf } from '../../../src-shared/text/message-error.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Message } from '../../../src-shared/text/message.ts';
import type { Store } from '../../store/store.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import { BATCH } from './changes.ts';
import type { Graded, Pass } from './grade.ts';
import type * as tasks from './tasks.ts';

const AWAITING: Readonly<Record<Pass, string>> = {
  levels: 'techniques IS NULL AND status IS NULL',
  chains: "techniques IS NULL AND status = 'unique'",
};

/** The next puzzles of the first pass that has any left, the urgent ones first. */
function nextWork(
  db: Database,
  urgent: readonly GridString[],
): { puzzles: GridString[]; pass: Pass } | undefined {
  for (const pass of ['levels', 'chains'] as const) {
    const wanted = `SELECT givens FROM json_each(?) CROSS JOIN library_puzzles ON givens = value WHERE ${AWAITING[pass]}`;
    const others = `SELECT givens FROM library_puzzles WHERE ${AWAITING[pass]} LIMIT ${BATCH}`;
    const found = [
      ...db.prepare(wanted).pluck().all(JSON.stringify(urgent)),
      ...db.prepare(others).pluck().all(),
    ];
    if (found.length > 0) return { puzzles: [...new Set(found as GridString[])], pass };
  }
  return undefined;
}

/** By givens, not by id: a puzzle may have been deleted, and its id reused, while it was rated. */
function writeGrades(db: Database, grades: readonly Graded[]): void {
  const write = db.prepare(`
    UPDATE library_puzzles SET status = :status, level = :level, rating = :rating,
      hardest = :hardest, techniques = :techniques
    WHERE givens = :givens`);
  for (const { techniques, ...grade } of grades) {
    write.run({ ...grade, techniques: techniques && ` ${techniques.join(' ')} ` });
  }
}

/** Rates in the background. What is left to do is only in the database, so a restart resumes it. */
export class Rater {
  /** Why the last run stopped short. */
  error: Message | null = null;
  readonly #store: Store;
  readonly #workerQueue: TaskQueue<typeof tasks>;
  readonly #onChange: () => void;
  #urgent: GridString[] = [];
  #running: Promise<void> | undefined;
  #isStopped = false;

  constructor(store: Store, queue: TaskQueue<typeof tasks>, onChange: () => void) {
    this.#store = store;
    this.#workerQueue = queue;
    this.#onChange = onChange;
  }

  /** Resolves when nothing is left. No timer stays behind, and the queue ends its idle thread. */
  wake(): Promise<void> {
    this.#running ??= Promise.resolve().then(() => this.#rateAll());
    return this.#running;
  }

  /** The puzzles that the user is looking at go first. */
  hurry(puzzles: GridString[]): void {
    this.#urgent = puzzles;
  }

  stop(): void {
    this.#isStopped = true;
    this.#workerQueue.stop();
  }

  async #rateAll(): Promise<void> {
    this.error = null;
    try {
      while (!this.#isStopped) {
        const work = this.#store.read((db) => nextWork(db, this.#urgent));
        if (!work) return;
        const grades = await this.#workerQueue.run('gradeSome', work);
        if (this.#isStopped) return;
        this.#store.write((db) => writeGrades(db, grades));

        this.#onChange();
      }
    } catch (error) {
      if (this.#isStopped) return;
      this.error = reasonOf(error);
      this.#onChange();
    } finally {
      this.#running = undefined;
    }
  }
}
