import { randomUUID } from 'node:crypto';
import { Failure } from '../../../src-shared/failure.ts';
import type { GenerationProgress } from '../../../src-shared/library.ts';
import { requestsFor, type PuzzleOrder } from '../../../src-shared/print/puzzle-order.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import { appendEntries } from './changes.ts';
import type { Jobs } from './jobs.ts';
import type * as tasks from './tasks.ts';

/** The screen lists the Library afresh after each write, so quick puzzles are written together. */
const WRITE_MS = 300;

/** Makes new puzzles into a collection. Stopping, or one that cannot be made, keeps those before. */
export class Generation {
  progress: GenerationProgress | null = null;
  readonly #jobs: Jobs;
  readonly #workerQueue: TaskQueue<typeof tasks>;
  readonly #onChange: () => void;
  #running: AbortController | undefined;

  constructor(jobs: Jobs, queue: TaskQueue<typeof tasks>, onChange: () => void) {
    this.#jobs = jobs;
    this.#workerQueue = queue;
    this.#onChange = onChange;
  }

  async fill(collection: number, order: PuzzleOrder, count: number): Promise<void> {
    if (this.#running) throw new Failure('invalid', message('library.generate.busy'));
    const { signal } = (this.#running = new AbortController());
    // Not one job, or a delete would wait for the last puzzle.
    const write = this.#jobs.writer();
    try {
      this.progress = { made: 0, count };
      this.#onChange();
      const requests = requestsFor(order, count, randomUUID());
      while (requests.length > 0) {
        const boards: BoardText[] = [];
        const due = performance.now() + WRITE_MS;
        try {
          do {
            const { rules, givens } = await this.#workerQueue.run('newPuzzle', requests[0], {
              signal,
            });
            boards.push({ rules, givens });
            requests.shift();
          } while (requests.length > 0 && performance.now() < due);
        } finally {
          this.progress = { made: count - requests.length, count };
          await write((db) => appendEntries(db, collection, boards));
          this.#onChange();
        }
      }
    } finally {
      this.progress = null;
      this.#running = undefined;
      this.#onChange();
    }
  }

  stop(): void {
    this.#running?.abort();
  }
}
