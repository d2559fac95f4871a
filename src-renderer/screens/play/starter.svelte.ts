import type { Day } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import type { KindId } from '../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { call } from '../../services/api.ts';

/** A game from the cache is there before this, and a spinner would only flicker. */
const NOTICEABLE_MS = 150;

interface Choice {
  readonly kind: KindId;
  readonly level: Level;
  readonly daily?: Day;
}

const keyOf = ({ kind, level, daily }: Choice): string => `${kind} ${level} ${daily}`;

/** Starts games, and knows which one is keeping the player waiting. */
export class Starter {
  #asked: string | undefined;
  #slow = $state<string>();
  readonly #onstart: (view: GameView) => void;

  constructor(onstart: (view: GameView) => void) {
    this.#onstart = onstart;
  }

  isMaking(choice: Choice): boolean {
    return this.#slow === keyOf(choice);
  }

  async start({ kind, level, daily }: Choice): Promise<void> {
    const choice = keyOf({ kind, level, daily });
    if (this.#asked === choice) return;
    this.#asked = choice;
    const timer = setTimeout(() => (this.#slow = this.#asked), NOTICEABLE_MS);
    try {
      this.#onstart(await call('play.start', { kind, level, daily: daily ?? false }));
    } finally {
      clearTimeout(timer);
      if (this.#asked === choice) this.#asked = this.#slow = undefined;
    }
  }
}
