import { randomUUID } from 'node:crypto';
import type { learnMethods } from '../../../src-shared/ipc/learn.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../../ipc/services.ts';

export function learnHandlers({ workers }: Services): HandlersOf<typeof learnMethods> {
  // The hardest puzzles take seconds to explain, which must not hold up a hint or a check.
  const explaining = workers.background();
  return {
    'learn.hint': (question) => workers.warm.run('learn.hint', question),
    'learn.walkthrough': (givens) => {
      explaining.stop();
      return explaining.run('learn.walkthrough', givens);
    },
    'learn.exercise': (technique) =>
      workers.warm.run('learn.exercise', { technique, seed: randomUUID() }),
  };
}
