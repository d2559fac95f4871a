import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { scanMethods } from '../../../src-shared/ipc/scan.ts';
import type { ServicesWith } from '../../services/services.ts';
import type * as tasks from './tasks.ts';

/** Long enough to drag four corners without loading the reader again. */
const IDLE_MS = 30_000;

export function scanHandlers({
  workers,
}: ServicesWith<typeof tasks>): HandlersOf<typeof scanMethods> {
  const queue = workers.background({ idleMs: IDLE_MS });
  let latest = new AbortController();
  const cancellingEarlier = (): { signal: AbortSignal } => {
    latest.abort();
    latest = new AbortController();
    return { signal: latest.signal };
  };
  return {
    'scan.read': (request) => queue.run('read', request, cancellingEarlier()),
    'scan.readCorners': (request) => queue.run('readCorners', request, cancellingEarlier()),
    'scan.cancel': () => latest.abort(),
  };
}
