import type { Database } from 'better-sqlite3';
import { failureDataOf } from '../../src-shared/failure.ts';
import type { Line } from '../../src-shared/grid/grid.ts';
import type { Lane } from '../engine/lane.ts';
import type { Store } from '../store/store.ts';
import { BATCH } from './changes.ts';
import type { Graded } from './grade.ts';

const unratedPuzzles = (db: Database): Line[] =>
  db
    .prepare('SELECT givens FROM library_puzzles WHERE status IS NULL ORDER BY id LIMIT ?')
    .pluck()
    .all(BATCH) as Line[];

/** By givens, not by id: a puzzle may have been deleted, and its id reused, while it was rated. */
function writeGrades(db: Database, grades: readonly Graded[]): void {
  const write = db.prepare(`
    UPDATE library_puzzles SET status = :status, level = :level, rating = :rating,
      hardest = :hardest, techniques = :techniques
    WHERE givens = :givens`);
  for (const grade of grades)
    write.run({ ...grade, techniques: ` ${grade.techniques.join(' ')} ` });
}

/** Rates in the background. What is left to do is only in the database, so a restart resumes it. */
export class Rater {
  /** Why the last run stopped short. */
  fault: string | null = null;
  readonly #store: Store;
  readonly #lane: Pick<Lane, 'run' | 'stop'>;
  readonly #onChange: () => void;
  #urgent: Line[] = [];
  #running: Promise<void> | undefined;
  #isStopped = false;

  constructor(store: Store, lane: Pick<Lane, 'run' | 'stop'>, onChange: () => void) {
    this.#store = store;
    this.#lane = lane;
    this.#onChange = onChange;
  }

  /** Resolves when nothing is left. No timer stays behind, and the lane ends its idle thread. */
  wake(): Promise<void> {
    this.#running ??= Promise.resolve().then(() => this.#rateAll());
    return this.#running;
  }

  /** The puzzles that the user is looking at go first. */
  hurry(puzzles: Line[]): void {
    this.#urgent = puzzles;
  }

  stop(): void {
    this.#isStopped = true;
    this.#lane.stop();
  }

  async #rateAll(): Promise<void> {
    this.fault = null;
    try {
      while (!this.#isStopped) {
        const puzzles = [...new Set([...this.#urgent, ...this.#store.read(unratedPuzzles)])];
        if (puzzles.length === 0) return;
        const grades = await this.#lane.run('library.gradeSome', puzzles);
        if (this.#isStopped) return;
        this.#store.write((db) => writeGrades(db, grades));
        const done = new Set(grades.map(({ givens }) => givens));
        this.#urgent = this.#urgent.filter((givens) => !done.has(givens));
        this.#onChange();
      }
    } catch (error) {
      if (this.#isStopped) return;
      this.fault = failureDataOf(error).message;
      this.#onChange();
    } finally {
      this.#running = undefined;
    }
  }
}
