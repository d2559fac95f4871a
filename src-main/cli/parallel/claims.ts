/**
 * Shared between the threads. A batch's slot holds its id until some thread claims it, so a batch
 * that was sent to a busy or still waking worker can be done by the main thread instead.
 */
export type Claims = Int32Array<SharedArrayBuffer>;

const TAKEN = -1;

export const createClaims = (slots: number): Claims =>
  new Int32Array(new SharedArrayBuffer(slots * Int32Array.BYTES_PER_ELEMENT));

export function offer(claims: Claims, id: number): void {
  Atomics.store(claims, id % claims.length, id);
}

/** True for exactly one caller. */
export const claim = (claims: Claims, id: number): boolean =>
  Atomics.compareExchange(claims, id % claims.length, id, TAKEN) === id;
