import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { scanMethods } from '../../../src-shared/ipc/scan.ts';
import type { Services } from '../../ipc/services.ts';

/** Long enough to drag four corners without loading the reader again. */
const IDLE_MS = 30_000;

export function scanHandlers({ workers }: Services): HandlersOf<typeof scanMethods> {
  const queue = workers.background({ idleMs: IDLE_MS });
  let latest = new AbortController();
  const afresh = (): { signal: AbortSignal } => {
    latest.abort();
    latest = new AbortController();
    return { signal: latest.signal };
  };
  return {
    'scan.read': (image) => queue.run('scan.read', image, afresh()),
    'scan.readCorners': (request) => queue.run('scan.readCorners', request, afresh()),
    'scan.cancel': () => latest.abort(),
  };
}
