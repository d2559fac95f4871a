import { WorkerQueue, type QueueOptions } from './worker-queue.ts';

export interface Workers {
  /** For what the player is waiting on, and that takes milliseconds: solve, check, hint. */
  readonly warm: WorkerQueue;
  /** A new lane for long work. Make one a feature and keep it: it costs nothing while idle. */
  background(options?: Partial<QueueOptions>): WorkerQueue;
}

export const createWorkers = (workerScript: string | URL): Workers => ({
  warm: new WorkerQueue(workerScript, { idleMs: Infinity, retry: true }),
  background: (options) => new WorkerQueue(workerScript, { idleMs: 2000, ...options }),
});
