import type { learnMethods } from '../../../src-shared/ipc/learn.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function learnHandlers(services: Services): HandlersOf<typeof learnMethods> {
  void services;
  return {};
}
