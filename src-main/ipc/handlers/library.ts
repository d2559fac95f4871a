import type { libraryMethods } from '../../../src-shared/ipc/library.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../services.ts';

export function libraryHandlers(services: Services): HandlersOf<typeof libraryMethods> {
  void services;
  return {};
}
