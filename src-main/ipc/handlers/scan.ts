import type { scanMethods } from '../../../src-shared/ipc/scan.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function scanHandlers(services: Services): HandlersOf<typeof scanMethods> {
  void services;
  return {};
}
