type Collector = (options: { type: 'minor' }) => void;

const COLLECT_EVERY_BYTES = 2 * 1024 * 1024;

let uncollected = 0;
let collect: Collector | undefined;

function collector(): Collector {
  process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
  return process.getBuiltinModule('node:vm').runInNewContext('gc') as Collector;
}

/**
 * Counts spent buffers, and frees them every so often. Work that makes buffers and few objects
 * gives V8 no cause to, and it would let each thread pile up tens of megabytes first.
 */
export function countSpentBuffer({ length }: string | Uint8Array): void {
  uncollected += length;
  if (uncollected < COLLECT_EVERY_BYTES) return;
  uncollected = 0;
  (collect ??= collector())({ type: 'minor' });
}
