import type { labMethods } from '../../../src-shared/ipc/lab.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function labHandlers(services: Services): HandlersOf<typeof labMethods> {
  void services;
  return {};
}
