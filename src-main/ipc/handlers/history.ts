import type { historyMethods } from '../../../src-shared/ipc/history.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function historyHandlers(services: Services): HandlersOf<typeof historyMethods> {
  void services;
  return {};
}
