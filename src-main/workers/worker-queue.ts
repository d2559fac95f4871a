import { Worker } from 'node:worker_threads';
import { cancelled, Failure } from '../../src-shared/failure.ts';
import { message } from '../../src-shared/text/message.ts';
import type { Reply, Request, ThreadOptions } from './messages.ts';

export interface RunOptions<Progress> {
  /** Aborting rejects the run with a `cancelled` failure. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

export interface QueueOptions extends ThreadOptions {
  /** How long an idle worker, and whatever its tasks remember, is kept. May be Infinity. */
  readonly idleMs: number;
  /** Whether a task is run once more when its worker dies under it. */
  readonly retry?: boolean;
}

interface Job {
  readonly request: Request;
  readonly onProgress?: (progress: never) => void;
  readonly resolve: (value: unknown) => void;
  readonly reject: (failure: Failure) => void;
  mayRetry: boolean;
}

/** A worker thread that runs tasks one at a time, in order. It starts, and restarts, on demand. */
export class WorkerQueue {
  readonly #script: string | URL;
  readonly #options: QueueOptions;
  /** The first job is the running one. */
  #jobs: Job[] = [];
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(script: string | URL, options: QueueOptions) {
    this.#script = script;
    this.#options = options;
  }

  run(request: Request, { signal, onProgress }: RunOptions<never> = {}): Promise<unknown> {
    if (signal?.aborted) return Promise.reject(cancelled());
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const mayRetry = this.#options.retry ?? false;
    const job: Job = { request, onProgress, resolve, reject, mayRetry };
    const abort = (): void => this.#cancel(job);
    signal?.addEventListener('abort', abort);
    if (this.#jobs.push(job) === 1) this.#startNext();
    return promise.finally(() => signal?.removeEventListener('abort', abort));
  }

  /** Cancels every task and ends the worker. The queue can still be used afterwards. */
  stop(): void {
    this.#endWorker();
    for (const job of this.#jobs.splice(0)) job.reject(cancelled());
  }

  #startNext(): void {
    clearTimeout(this.#idleTimer);
    const job = this.#jobs.at(0);
    if (job) {
      this.#worker ??= this.#spawn();
      this.#worker.ref();
      this.#worker.postMessage(job.request);
      return;
    }
    this.#worker?.unref();
    if (Number.isFinite(this.#options.idleMs)) {
      this.#idleTimer = setTimeout(() => this.#endWorker(), this.#options.idleMs).unref();
    }
  }

  #spawn(): Worker {
    const workerData: ThreadOptions = { lowPriority: this.#options.lowPriority };
    const worker = new Worker(this.#script, { workerData });
    let cause: unknown;
    worker.on('error', (error) => (cause = error));
    worker.on('message', (reply: Reply) => worker === this.#worker && this.#receive(reply));
    worker.on('exit', () => worker === this.#worker && this.#replaceDead(cause));
    return worker;
  }

  #receive(reply: Reply): void {
    const job = this.#jobs.at(0);
    if (reply.kind === 'progress') return job?.onProgress?.(reply.value as never);
    this.#jobs.shift();
    this.#startNext();
    if (reply.kind !== 'failed') return job?.resolve(reply.value);
    job?.reject(new Failure(reply.failure.code, reply.failure.reason, { cause: reply.stack }));
  }

  #replaceDead(cause: unknown): void {
    this.#worker = undefined;
    const job = this.#jobs.at(0);
    if (job?.mayRetry) job.mayRetry = false;
    else {
      this.#jobs
        .shift()
        ?.reject(new Failure('internal', message('failure.workStopped'), { cause }));
    }
    this.#startNext();
  }

  #cancel(job: Job): void {
    const wasRunning = this.#jobs[0] === job;
    this.#jobs = this.#jobs.filter((other) => other !== job);
    job.reject(cancelled());
    if (!wasRunning) return;
    // A busy worker never reads a message, so ending it is the only way to stop it.
    this.#endWorker();
    this.#startNext();
  }

  #endWorker(): void {
    clearTimeout(this.#idleTimer);
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
