import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { playMethods } from '../../../src-shared/ipc/play.ts';
import type { Services } from '../../ipc/services.ts';

export function playHandlers({ play }: Services): HandlersOf<typeof playMethods> {
  const { activeGame, starter } = play;
  return {
    'play.current': () => activeGame.view(),
    'play.lobby': () => play.lobby(),
    'play.start': ({ level, daily }) => starter.start(level, daily),
    'play.startFrom': (puzzle) => starter.startFrom(puzzle),
    'play.open': ({ id }) => starter.open(id),
    'play.remove': ({ id }) => activeGame.remove(id),
    'play.act': ({ id, action }) => activeGame.act(id, action),
    'play.startClock': ({ id }) => activeGame.startClock(id),
    'play.takeHelp': ({ id, help }) => activeGame.takeHelp(id, help),
    'play.giveUp': ({ id }) => activeGame.giveUp(id),
    'play.pause': (paused) => {
      activeGame.setPaused('player', paused);
      return activeGame.view();
    },
    'play.showing': (showing) => activeGame.setPaused('screen', !showing),
  };
}
