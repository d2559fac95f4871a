import type { Database } from 'better-sqlite3';
import { reasonOf } from '../../../src-shared/text/message-error.ts';
import { LADDER_VERSION } from '../../../src-shared/logic/version.ts';
import type { Message } from '../../../src-shared/text/message.ts';
import type { Store } from '../../store/store.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import type { Graded, Pass } from './grade.ts';
import { BATCH, listOf, type PuzzleKey } from './rows.ts';
import type * as tasks from './tasks.ts';

/** In the order in which they are seen to. A rating from an older ladder shows until it is replaced. */
const AWAITING: readonly (readonly [Pass, condition: string])[] = [
  ['levels', 'techniques IS NULL AND status IS NULL'],
  ['chains', "techniques IS NULL AND status = 'unique'"],
  ['chains', `techniques NOTNULL AND ladder < ${LADDER_VERSION}`],
];

/** The next puzzles of the first pass that has any left, those of the urgent entries first. */
function nextWork(
  db: Database,
  urgent: Uint32Array,
): { puzzles: PuzzleKey[]; pass: Pass } | undefined {
  for (const [pass, condition] of AWAITING) {
    const wanted = db.prepare<[string], PuzzleKey>(
      `SELECT givens, rules FROM json_each(?) CROSS JOIN library_entries e ON e.id = value
       CROSS JOIN library_puzzles p ON p.id = e.puzzle_id WHERE ${condition}`,
    );
    const others = db.prepare<[], PuzzleKey>(
      `SELECT givens, rules FROM library_puzzles WHERE ${condition} LIMIT ${BATCH}`,
    );
    const first = wanted.all(listOf(urgent));
    const puzzles = first.length > 0 ? first : others.all();
    if (puzzles.length > 0) return { puzzles, pass };
  }
  return undefined;
}

/** Not by id: a puzzle may have been deleted, and its id reused, while it was rated. */
function writeGrades(db: Database, grades: readonly Graded[]): void {
  const write = db.prepare(`
    UPDATE library_puzzles SET status = :status, level = :level, rating = :rating,
      hardest = :hardest, techniques = :techniques, ladder = ${LADDER_VERSION}
    WHERE givens = :givens AND rules = :rules`);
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
  #urgent: Uint32Array = new Uint32Array();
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

  /** The entries that the user is looking at go first. */
  hurry(entries: Uint32Array): void {
    this.#urgent = entries;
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
