import { randomUUID } from 'node:crypto';
import { dayOf } from '../../../src-shared/game/days.ts';
import type { Day } from '../../../src-shared/game/record.ts';
import type { Lobby } from '../../../src-shared/game/view.ts';
import type { ServicesWith } from '../../services/services.ts';
import { ActiveGame } from './active-game.ts';
import { GameStarter } from './game-starter.ts';
import { readLobby } from './lobby.ts';
import { PuzzleCache } from './puzzle-cache.ts';
import type * as tasks from './tasks.ts';

/** The new game's board is drawn before a worker starts on its replacement. */
const REFILL_AFTER_MS = 1000;

/** Arrow keys pass over kinds on the way to the one that is wanted. */
const KIND_CHOSEN_AFTER_MS = 150;

/** The other kinds take a few seconds of one core, once, which launch should not share. */
const EVERY_KIND_AFTER_MS = 4000;

interface PlayService {
  readonly activeGame: ActiveGame;
  readonly starter: GameStarter;
  lobby(day?: Day): Lobby;
}

/** Joins the active game, the puzzle cache and the game starter to the rest of the app. */
export function createPlayService({
  store,
  workers,
  settings,
  lifecycle,
  emit,
}: ServicesWith<typeof tasks>): PlayService {
  const activeGame = new ActiveGame({
    store,
    settings: () => settings.get(),
    onTick: (tick) => emit('play.tick', tick),
  });
  activeGame.setPaused('screen', true);
  lifecycle.on('hidden', (hidden) => activeGame.setPaused('hidden', hidden));
  lifecycle.on('asleep', (asleep) => activeGame.setPaused('asleep', asleep));
  lifecycle.on('pageLost', () => activeGame.setPaused('screen', true));
  // A pause like the player's own, which hides the digits: an unfocused window can still be read.
  lifecycle.on('focusLost', () => {
    if (settings.get().pauseOnFocusLoss) emit('play.pauseWanted', undefined);
  });

  const queues = { cache: workers.background({ lowPriority: true }), urgent: workers.background() };
  const cache = new PuzzleCache({
    store,
    chosenKind: () => settings.get().kind,
    make: (request, urgent) =>
      queues[urgent ? 'urgent' : 'cache'].run('make', { ...request, seed: randomUUID() }),
  });
  // A failure here costs only a wait: the puzzle is then made, or fails aloud, when it is asked for.
  const refill = (): void => void cache.fill().catch(() => undefined);
  lifecycle.once('settled', () => {
    refill();
    setTimeout(() => {
      cache.includeEveryKind();
      refill();
    }, EVERY_KIND_AFTER_MS).unref();
  });
  let { kind } = settings.get();
  let choosing: NodeJS.Timeout | undefined;
  settings.onChange((next) => {
    if (next.kind === kind) return;
    kind = next.kind;
    clearTimeout(choosing);
    // Spares can wait: making them now would slow the drawing of the game that is about to start.
    if (!cache.hasEveryLevel(kind)) choosing = setTimeout(refill, KIND_CHOSEN_AFTER_MS).unref();
  });

  lifecycle.on('quitting', () => {
    for (const queue of Object.values(queues)) queue.stop();
    activeGame.close();
  });

  const starter = new GameStarter({
    store,
    activeGame,
    cache: {
      take: (request) =>
        cache.take(request).finally(() => setTimeout(refill, REFILL_AFTER_MS).unref()),
    },
    grade: (puzzle) => workers.warm.run('grade', puzzle),
  });
  return {
    activeGame,
    starter,
    lobby(day) {
      activeGame.saveClock();
      return store.read((db) => readLobby(db, dayOf(Date.now()), day));
    },
  };
}
