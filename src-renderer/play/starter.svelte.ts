import type { GameView } from '../../src-shared/game/view.ts';
import type { Level } from '../../src-shared/grid/levels.ts';
import { call } from '../app/api.ts';

/** Starts games, and knows which one is still being made. */
export class Starter {
  #pending = $state<string>();
  readonly #onstart: (view: GameView) => void;

  constructor(onstart: (view: GameView) => void) {
    this.#onstart = onstart;
  }

  isMaking(level: Level, daily = false): boolean {
    return this.#pending === `${level} ${daily}`;
  }

  async start(level: Level, daily = false): Promise<void> {
    if (this.isMaking(level, daily)) return;
    this.#pending = `${level} ${daily}`;
    try {
      this.#onstart(await call('play.start', { level, daily }));
    } finally {
      if (this.isMaking(level, daily)) this.#pending = undefined;
    }
  }
}
