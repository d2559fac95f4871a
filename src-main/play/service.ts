import { randomUUID } from 'node:crypto';
import { dayOf } from '../../src-shared/game/days.ts';
import type { Lobby } from '../../src-shared/game/view.ts';
import type { Emit } from '../../src-shared/ipc/contract.ts';
import type { Engine } from '../engine/engine.ts';
import type { Presence } from '../presence.ts';
import type { Store } from '../store/store.ts';
import type { StoredSettings } from '../stored-settings.ts';
import { Dealer } from './dealer.ts';
import { GameOwner } from './owner.ts';
import { readLobby } from './queries.ts';
import { Stock } from './stock.ts';

/** The new game's board is drawn before a worker starts on its replacement. */
const REFILL_AFTER_MS = 1000;

export interface PlayNeeds {
  readonly store: Store;
  readonly engine: Engine;
  readonly settings: StoredSettings;
  readonly presence: Presence;
  readonly emit: Emit;
}

export interface PlayService {
  readonly owner: GameOwner;
  readonly dealer: Dealer;
  lobby(): Lobby;
}

/** Joins the game owner, the stock and the dealer to the rest of the app. */
export function createPlayService({
  store,
  engine,
  settings,
  presence,
  emit,
}: PlayNeeds): PlayService {
  const owner = new GameOwner({
    store,
    settings: () => settings.get(),
    onTick: (tick) => emit('play.tick', tick),
  });
  owner.setPaused('screen', true);
  presence.on('hidden', (hidden) => owner.setPaused('hidden', hidden));
  presence.on('asleep', (asleep) => owner.setPaused('asleep', asleep));
  presence.on('pageLost', () => owner.setPaused('screen', true));

  const lanes = { stock: engine.background(), urgent: engine.background() };
  const stock = new Stock({
    store,
    make: (order, urgent) =>
      lanes[urgent ? 'urgent' : 'stock'].run('play.make', { ...order, seed: randomUUID() }),
  });
  // A failure here costs only a wait: the puzzle is then made, or fails aloud, when it is asked for.
  const refill = (): void => void stock.fill().catch(() => undefined);
  presence.once('settled', refill);

  presence.on('quitting', () => {
    for (const lane of Object.values(lanes)) lane.stop();
    owner.close();
  });

  const dealer = new Dealer({
    store,
    owner,
    stock: {
      take: (order) => stock.take(order).finally(() => setTimeout(refill, REFILL_AFTER_MS).unref()),
    },
    grade: (givens) => engine.warm.run('play.grade', givens),
  });
  return { owner, dealer, lobby: () => store.read((db) => readLobby(db, dayOf(Date.now()))) };
}
