import type { playMethods } from '../../../src-shared/ipc/play.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function playHandlers(services: Services): HandlersOf<typeof playMethods> {
  void services;
  return {};
}
