import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { Failure } from '../../../src-shared/failure.ts';
import { verbatim } from '../../../src-shared/text/message.ts';
import { createBatchLocks, tryLock, unlock, type BatchLocks } from './batch-locks.ts';
import {
  timed,
  type Batch,
  type JobName,
  type LoadWork,
  type TimedResult,
  type Work,
} from './job.ts';
import type { WorkerReply, WorkerRequest, WorkerSetup } from './messages.ts';

export interface Job<Kind extends Batch, Settings> {
  readonly name: JobName;
  readonly loadWork: LoadWork<Kind, Settings>;
  readonly settings: Settings;
  /** Cuts the input into batches, each of at most `size()` pieces. */
  readonly batches: (size: () => number) => AsyncIterable<Kind> | Iterable<Kind>;
  /** A low guess at the whole work on one core, so that workers can start at once. */
  readonly expectedMs: number;
  /** The main thread counts as one. The default is one a core. */
  readonly threads?: number;
}

interface PoolWorker {
  readonly thread: Worker;
  queued: number;
}

interface Task<Kind> {
  readonly id: number;
  readonly batch: Kind;
  worker?: PoolWorker;
  result?: TimedResult;
}

/** Long enough that messages cost little, short enough to share out evenly. */
const BATCH_MS = 5;
const LARGEST_BATCH = 1024;
/** A worker takes about this long to start, so it is started only for as much work. */
const WORK_PER_WORKER_MS = 50;
/** In batches: a worker's queue; then, for each thread, those not done and those not delivered. */
const QUEUED = 6;
const WAITING = 8;
const HELD = 1024;
/** HELD is high so that one slow puzzle stalls no other thread; this keeps memory flat. */
const HELD_PIECES = 32 * LARGEST_BATCH;

/**
 * Does a job on several threads, the main one among them, and hands over the results in input
 * order. It reads only a little ahead of what has been handed over, so memory stays flat.
 */
export class Pool<Kind extends Batch, Settings> {
  readonly #job: Job<Kind, Settings>;
  readonly #threads: number;
  readonly #locks: BatchLocks;
  readonly #workers: PoolWorker[] = [];
  readonly #tasks: Task<Kind>[] = [];
  readonly #waiters: (() => void)[] = [];
  #unfinished = 0;
  #heldPieces = 0;
  #workedMs = 0;
  #batchSize = 1;
  #isInputRead = false;
  #fault?: { readonly error: unknown };

  constructor(job: Job<Kind, Settings>) {
    this.#job = job;
    this.#threads = job.threads ?? availableParallelism();
    this.#locks = createBatchLocks(HELD * this.#threads);
  }

  async run(deliver: (result: TimedResult, batch: Kind) => Promise<void>): Promise<void> {
    const work = await this.#job.loadWork(this.#job.settings);
    this.#readBatches().catch((error: unknown) => this.#fail(error));
    try {
      while (!this.#isInputRead || this.#tasks.length > 0) {
        if (this.#fault) throw this.#fault.error;
        const oldest = this.#tasks.at(0);
        if (oldest?.result) {
          this.#tasks.shift();
          this.#heldPieces -= oldest.batch.count;
          this.#wake();
          await deliver(oldest.result, oldest.batch);
        } else if (this.#workers.length < this.#workersWanted()) await this.#startWorker();
        else await this.#workOrWait(work);
      }
    } finally {
      for (const { thread } of this.#workers) void thread.terminate();
    }
  }

  async #readBatches(): Promise<void> {
    let id = 0;
    for await (const batch of this.#job.batches(() => this.#batchSize)) {
      const task = { id: id++, batch };
      unlock(this.#locks, task.id);
      this.#tasks.push(task);
      this.#unfinished++;
      this.#heldPieces += batch.count;
      this.#dispatch();
      this.#wake();
      while (this.#isFull()) await this.#nextChange();
    }
    this.#isInputRead = true;
    this.#wake();
  }

  #isFull(): boolean {
    const threads = this.#workers.length + 1;
    return (
      this.#unfinished >= WAITING * threads ||
      this.#tasks.length >= HELD * threads ||
      this.#heldPieces >= HELD_PIECES * threads
    );
  }

  #workersWanted(): number {
    if (this.#unfinished < 2) return 0;
    const work = Math.max(this.#job.expectedMs, this.#workedMs);
    return Math.min(this.#threads - 1, Math.floor(work / WORK_PER_WORKER_MS));
  }

  async #startWorker(): Promise<void> {
    const { Worker } = await import('node:worker_threads');
    const { name, settings } = this.#job;
    const workerData: WorkerSetup = { name, settings, locks: this.#locks };
    const script = fileURLToPath(new URL(/* @vite-ignore */ './worker.js', import.meta.url));
    const thread = new Worker(script, { workerData });
    thread.on('message', ({ id, result }: WorkerReply) => {
      this.#finish(this.#tasks[id - this.#tasks[0].id], result);
      this.#dispatch();
    });
    thread.on('error', (error: Error) => {
      this.#fail(new Failure('internal', verbatim(`A worker stopped: ${error.message}`)));
    });
    this.#workers.push({ thread, queued: 0 });
    this.#dispatch();
    this.#wake();
  }

  /** Tops up each worker's queue, so that it has work while the main thread is busy. */
  #dispatch(): void {
    if (this.#workers.length === 0) return;
    for (const task of this.#tasks) {
      if (task.worker || task.result) continue;
      const worker = this.#workers.reduce((best, next) =>
        next.queued < best.queued ? next : best,
      );
      if (worker.queued >= QUEUED) return;
      task.worker = worker;
      worker.queued++;
      const request: WorkerRequest = { id: task.id, batch: task.batch };
      worker.thread.postMessage(request);
    }
  }

  /** Takes a batch that no worker has been sent or, failing that, one that none has begun. */
  async #workOrWait(work: Work<Kind>): Promise<void> {
    const open = this.#tasks.filter(({ result }) => !result);
    const unsent = open.filter(({ worker }) => !worker);
    const task = [...unsent, ...open].find(({ id }) => tryLock(this.#locks, id));
    if (!task) return this.#nextChange();
    const result = await timed(() => work(task.batch));
    this.#finish(task, result);
    // Lets replies and input in before the next batch.
    await new Promise(setImmediate);
  }

  #finish(task: Task<Kind>, result: TimedResult): void {
    task.result = result;
    if (task.worker) task.worker.queued--;
    this.#unfinished--;
    this.#workedMs += result.milliseconds;
    const fitting = Math.ceil((BATCH_MS * task.batch.count) / result.milliseconds);
    this.#batchSize = Math.min(fitting, 2 * this.#batchSize, LARGEST_BATCH);
    this.#wake();
  }

  #fail(error: unknown): void {
    this.#fault = { error };
    this.#wake();
  }

  #nextChange(): Promise<void> {
    return new Promise((resolve) => this.#waiters.push(resolve));
  }

  #wake(): void {
    for (const resume of this.#waiters.splice(0)) resume();
  }
}
