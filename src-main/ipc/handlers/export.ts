import type { exportMethods } from '../../../src-shared/ipc/export.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function exportHandlers(services: Services): HandlersOf<typeof exportMethods> {
  void services;
  return {};
}
