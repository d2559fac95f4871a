import { randomUUID } from 'node:crypto';
import { Failure } from '../../../src-shared/failure.ts';
import type { GenerationProgress } from '../../../src-shared/library.ts';
import { requestsFor, type PuzzleOrder } from '../../../src-shared/print/puzzle-order.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { TaskQueue } from '../../workers/workers.ts';
import { appendEntries } from './changes.ts';
import type { Jobs } from './jobs.ts';
import type * as tasks from './tasks.ts';

/** Makes new puzzles into a collection. Each is stored as it comes, so stopping keeps those made. */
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
    try {
      this.progress = { made: 0, count };
      this.#onChange();
      for (const [index, request] of requestsFor(order, count, randomUUID()).entries()) {
        const { rules, givens } = await this.#workerQueue.run('newPuzzle', request, { signal });
        this.progress = { made: index + 1, count };
        await this.#jobs.run((write) =>
          write((db) => appendEntries(db, collection, [{ rules, givens }])),
        );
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
