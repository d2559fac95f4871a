import type { printMethods } from '../../../src-shared/ipc/print.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function printHandlers(services: Services): HandlersOf<typeof printMethods> {
  void services;
  return {};
}
