import type { Day } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { call } from '../../services/api.ts';

/** A game from the cache is there before this, and a spinner would only flicker. */
const NOTICEABLE_MS = 150;

/** Starts games, and knows which one is keeping the player waiting. */
export class Starter {
  #asked: string | undefined;
  #slow = $state<string>();
  readonly #onstart: (view: GameView) => void;

  constructor(onstart: (view: GameView) => void) {
    this.#onstart = onstart;
  }

  isMaking(level: Level, daily?: Day): boolean {
    return this.#slow === `${level} ${daily}`;
  }

  async start(level: Level, daily?: Day): Promise<void> {
    const choice = `${level} ${daily}`;
    if (this.#asked === choice) return;
    this.#asked = choice;
    const timer = setTimeout(() => (this.#slow = this.#asked), NOTICEABLE_MS);
    try {
      this.#onstart(await call('play.start', { level, daily: daily ?? false }));
    } finally {
      clearTimeout(timer);
      if (this.#asked === choice) this.#asked = this.#slow = undefined;
    }
  }
}
