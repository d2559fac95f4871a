import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Worker } from 'node:worker_threads';
import { Failure } from '../../../src-shared/failure.ts';
import { claim, createClaims, offer, type Claims } from './claims.ts';
import { timed, type Batch, type JobName, type TimedOutcome, type Work } from './job.ts';
import type { WorkerReply, WorkerRequest, WorkerSetup } from './worker.ts';

export interface Job<Kind extends Batch, Settings> {
  readonly name: JobName;
  readonly work: Work<Kind, Settings>;
  readonly settings: Settings;
  /** Cuts the input into batches, each of at most `size()` pieces. */
  readonly batches: (size: () => number) => AsyncIterable<Kind> | Iterable<Kind>;
  /** A low guess at the whole work on one core, so that workers can start at once. */
  readonly expectedMs: number;
  /** The main thread counts as one. The default is one a core. */
  readonly threads?: number;
}

interface Helper {
  readonly worker: Worker;
  load: number;
}

interface Ticket<Kind> {
  readonly id: number;
  readonly batch: Kind;
  helper?: Helper;
  outcome?: TimedOutcome;
}

/** Long enough to dwarf a message, short enough to share out evenly. */
const BATCH_MS = 5;
const LARGEST_BATCH = 1024;
/** A worker takes about this long to start, so each must have as much work to earn its keep. */
const WORK_PER_WORKER_MS = 50;
/** In batches: a worker's queue; then, for each thread, those not done and those not delivered. */
const QUEUED = 6;
const WAITING = 8;
const HELD = 1024;
/** HELD is high so that one slow puzzle stalls no other thread; this keeps memory flat. */
const HELD_PIECES = 32 * LARGEST_BATCH;

/**
 * Does a job on several threads, the main one among them, and hands over the outcomes in input
 * order. It reads only a little ahead of what has been handed over, so memory stays flat.
 */
export class Pool<Kind extends Batch, Settings> {
  readonly #job: Job<Kind, Settings>;
  readonly #threads: number;
  readonly #claims: Claims;
  readonly #helpers: Helper[] = [];
  readonly #tickets: Ticket<Kind>[] = [];
  readonly #sleepers: (() => void)[] = [];
  #unfinished = 0;
  #heldPieces = 0;
  #workedMs = 0;
  #batchSize = 1;
  #fed = false;
  #fault?: { readonly error: unknown };

  constructor(job: Job<Kind, Settings>) {
    this.#job = job;
    this.#threads = job.threads ?? availableParallelism();
    this.#claims = createClaims(HELD * this.#threads);
  }

  async run(deliver: (outcome: TimedOutcome, batch: Kind) => Promise<void>): Promise<void> {
    this.#feed().catch((error: unknown) => this.#fail(error));
    try {
      while (!this.#fed || this.#tickets.length > 0) {
        if (this.#fault) throw this.#fault.error;
        const oldest = this.#tickets.at(0);
        if (oldest?.outcome) {
          this.#tickets.shift();
          this.#heldPieces -= oldest.batch.count;
          this.#wake();
          await deliver(oldest.outcome, oldest.batch);
        } else if (this.#helpers.length < this.#helpersWanted()) await this.#hire();
        else await this.#workOrWait();
      }
    } finally {
      for (const { worker } of this.#helpers) void worker.terminate();
    }
  }

  async #feed(): Promise<void> {
    let id = 0;
    for await (const batch of this.#job.batches(() => this.#batchSize)) {
      const ticket = { id: id++, batch };
      offer(this.#claims, ticket.id);
      this.#tickets.push(ticket);
      this.#unfinished++;
      this.#heldPieces += batch.count;
      this.#deal();
      this.#wake();
      while (this.#isFull()) await this.#change();
    }
    this.#fed = true;
    this.#wake();
  }

  #isFull(): boolean {
    const threads = this.#helpers.length + 1;
    return (
      this.#unfinished >= WAITING * threads ||
      this.#tickets.length >= HELD * threads ||
      this.#heldPieces >= HELD_PIECES * threads
    );
  }

  #helpersWanted(): number {
    if (this.#unfinished < 2) return 0;
    const work = Math.max(this.#job.expectedMs, this.#workedMs);
    return Math.min(this.#threads - 1, Math.floor(work / WORK_PER_WORKER_MS));
  }

  async #hire(): Promise<void> {
    const { Worker } = await import('node:worker_threads');
    const { name, settings } = this.#job;
    const workerData: WorkerSetup = { name, settings, claims: this.#claims };
    const script = fileURLToPath(new URL(/* @vite-ignore */ './worker.js', import.meta.url));
    const worker = new Worker(script, { workerData });
    worker.on('message', ({ id, outcome }: WorkerReply) => {
      this.#finish(this.#tickets[id - this.#tickets[0].id], outcome);
      this.#deal();
    });
    worker.on('error', (error: Error) => {
      this.#fail(new Failure('internal', `A worker stopped: ${error.message}`));
    });
    this.#helpers.push({ worker, load: 0 });
    this.#deal();
    this.#wake();
  }

  /** Tops up each worker's queue, so that it has work while the main thread is busy. */
  #deal(): void {
    if (this.#helpers.length === 0) return;
    for (const ticket of this.#tickets) {
      if (ticket.helper || ticket.outcome) continue;
      const helper = this.#helpers.reduce((best, next) => (next.load < best.load ? next : best));
      if (helper.load >= QUEUED) return;
      ticket.helper = helper;
      helper.load++;
      const request: WorkerRequest = { id: ticket.id, batch: ticket.batch };
      helper.worker.postMessage(request);
    }
  }

  /** Takes a batch that no worker has been sent or, failing that, one that none has begun. */
  async #workOrWait(): Promise<void> {
    const open = this.#tickets.filter(({ outcome }) => !outcome);
    const unsent = open.filter(({ helper }) => !helper);
    const ticket = [...unsent, ...open].find(({ id }) => claim(this.#claims, id));
    if (!ticket) return this.#change();
    const { work, settings } = this.#job;
    const outcome = timed(() => work(ticket.batch, settings));
    this.#finish(ticket, outcome);
    // Lets replies and input in before the next batch.
    await new Promise(setImmediate);
  }

  #finish(ticket: Ticket<Kind>, outcome: TimedOutcome): void {
    ticket.outcome = outcome;
    if (ticket.helper) ticket.helper.load--;
    this.#unfinished--;
    this.#workedMs += outcome.milliseconds;
    const fitting = Math.ceil((BATCH_MS * ticket.batch.count) / outcome.milliseconds);
    this.#batchSize = Math.min(fitting, 2 * this.#batchSize, LARGEST_BATCH);
    this.#wake();
  }

  #fail(error: unknown): void {
    this.#fault = { error };
    this.#wake();
  }

  #change(): Promise<void> {
    return new Promise((resolve) => this.#sleepers.push(resolve));
  }

  #wake(): void {
    for (const resume of this.#sleepers.splice(0)) resume();
  }
}
