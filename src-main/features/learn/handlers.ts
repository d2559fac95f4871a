import { randomUUID } from 'node:crypto';
import type { learnMethods } from '../../../src-shared/ipc/learn.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { ServicesWith } from '../../services/services.ts';
import type * as tasks from './tasks.ts';

export function learnHandlers({
  workers,
}: ServicesWith<typeof tasks>): HandlersOf<typeof learnMethods> {
  // The hardest puzzles take seconds to explain, which must not hold up a hint or a check.
  const explaining = workers.background();
  return {
    'learn.hint': (board) => workers.warm.run('hint', board),
    'learn.walkthrough': (board) => {
      explaining.stop();
      return explaining.run('walkthrough', board);
    },
    'learn.exercise': (technique) =>
      workers.warm.run('exercise', { technique, seed: randomUUID() }),
  };
}
