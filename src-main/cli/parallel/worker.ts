import { parentPort, workerData } from 'node:worker_threads';
import { sweepAfter } from '../sweeper.ts';
import { claim, type Claims } from './claims.ts';
import { JOBS, timed, type Batch, type JobName, type TimedOutcome, type Work } from './job.ts';

export interface WorkerSetup {
  readonly name: JobName;
  readonly settings: unknown;
  readonly claims: Claims;
}

export interface WorkerRequest {
  readonly id: number;
  readonly batch: Batch;
}

export interface WorkerReply {
  readonly id: number;
  readonly outcome: TimedOutcome;
}

const { name, settings, claims } = workerData as WorkerSetup;

void JOBS[name]().then((command) => {
  const work = command.work as Work<Batch, unknown>;
  parentPort?.on('message', ({ id, batch }: WorkerRequest) => {
    if (!claim(claims, id)) return;
    const outcome = timed(() => work(batch, settings));
    sweepAfter(outcome.text);
    const reply: WorkerReply = { id, outcome };
    parentPort?.postMessage(reply, typeof outcome.text === 'string' ? [] : [outcome.text.buffer]);
  });
});
