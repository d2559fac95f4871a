import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { scanMethods } from '../../../src-shared/ipc/scan.ts';
import type { Services } from '../services.ts';

/** Long enough to drag four corners without loading the reader again. */
const IDLE_MS = 30_000;

export function scanHandlers({ engine }: Services): HandlersOf<typeof scanMethods> {
  const lane = engine.background({ idleMs: IDLE_MS });
  let latest = new AbortController();
  const afresh = (): { signal: AbortSignal } => {
    latest.abort();
    latest = new AbortController();
    return { signal: latest.signal };
  };
  return {
    'scan.read': (image) => lane.run('scan.read', image, afresh()),
    'scan.readCorners': (request) => lane.run('scan.readCorners', request, afresh()),
    'scan.cancel': () => latest.abort(),
  };
}
