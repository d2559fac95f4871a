/**
 * Shared between the threads. A batch's slot holds its id until some thread locks it, so a batch
 * that was sent to a busy or still waking worker can be done by the main thread instead.
 */
export type BatchLocks = Int32Array<SharedArrayBuffer>;

const LOCKED = -1;

export const createBatchLocks = (slots: number): BatchLocks =>
  new Int32Array(new SharedArrayBuffer(slots * Int32Array.BYTES_PER_ELEMENT));

export function unlock(locks: BatchLocks, id: number): void {
  Atomics.store(locks, id % locks.length, id);
}

/** True for exactly one caller. */
export const tryLock = (locks: BatchLocks, id: number): boolean =>
  Atomics.compareExchange(locks, id % locks.length, id, LOCKED) === id;
