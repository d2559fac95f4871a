import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { playMethods } from '../../../src-shared/ipc/play.ts';
import type { ServicesWith } from '../../services/services.ts';
import { identifyingGrid, markSeen } from '../../store/seen-solutions.ts';
import { createPlayService } from './service.ts';
import type * as tasks from './tasks.ts';

export function playHandlers(services: ServicesWith<typeof tasks>): HandlersOf<typeof playMethods> {
  const play = createPlayService(services);
  const { activeGame, starter } = play;
  return {
    'play.current': () => activeGame.view(),
    'play.lobby': (day) => play.lobby(day),
    'play.start': ({ level, daily, kind }) => starter.start(level, daily, kind),
    'play.startFrom': (puzzle) => starter.startFrom(puzzle),
    'play.open': ({ id }) => starter.open(id),
    'play.remove': ({ id }) => activeGame.remove(id),
    'play.act': ({ id, action }) => activeGame.act(id, action),
    'play.takeHelp': ({ id, help }) => activeGame.takeHelp(id, help),
    'play.giveUp': ({ id }) => activeGame.giveUp(id),
    'play.pause': (paused) => {
      activeGame.setPaused('player', paused);
      return activeGame.view();
    },
    async 'play.solutionSeen'(puzzle) {
      const { givens, digits } = puzzle;
      const solution = digits ?? (await services.workers.warm.run('solutionOrClues', puzzle));
      const grid = identifyingGrid({ givens, solution });
      services.store.write((db) => markSeen(db, [grid], puzzle.rules));
    },
    'play.showing': (showing) => activeGame.setPaused('screen', !showing),
  };
}
