import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { playMethods } from '../../../src-shared/ipc/play.ts';
import type { Services } from '../services.ts';

export function playHandlers({ play }: Services): HandlersOf<typeof playMethods> {
  const { owner, dealer } = play;
  return {
    'play.current': () => owner.view(),
    'play.lobby': () => play.lobby(),
    'play.start': ({ level, daily }) => dealer.start(level, daily),
    'play.startFrom': (puzzle) => dealer.startFrom(puzzle),
    'play.open': ({ id }) => dealer.open(id),
    'play.remove': ({ id }) => owner.remove(id),
    'play.act': ({ id, action }) => owner.act(id, action),
    'play.startClock': ({ id }) => owner.startClock(id),
    'play.takeHelp': ({ id, help }) => owner.takeHelp(id, help),
    'play.giveUp': ({ id }) => owner.giveUp(id),
    'play.pause': (paused) => {
      owner.setPaused('player', paused);
      return owner.view();
    },
    'play.showing': (showing) => owner.setPaused('screen', !showing),
  };
}
