import type { BatchLocks } from './batch-locks.ts';
import type { Batch, JobName, TimedResult } from './job.ts';

export interface WorkerSetup {
  readonly name: JobName;
  readonly settings: unknown;
  readonly locks: BatchLocks;
}

export interface WorkerRequest {
  readonly id: number;
  readonly batch: Batch;
}

export interface WorkerReply {
  readonly id: number;
  readonly result: TimedResult;
}
