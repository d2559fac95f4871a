import type { solveMethods } from '../../../src-shared/ipc/solve.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function solveHandlers(services: Services): HandlersOf<typeof solveMethods> {
  void services;
  return {};
}
