import type { GameView } from '../../../src-shared/game/view.ts';
import { call } from '../../services/api.ts';

let fetched: GameView | null | undefined;

/** Asked for before anything is mounted, so that the first frame already holds the board. */
export async function fetchLaunchGame(): Promise<void> {
  // The Play screen asks again, and shows the failure.
  fetched = await call('play.current').catch(() => undefined);
}

/** Good once: afterwards it is undefined. Null means that no game is open. */
export function takeLaunchGame(): GameView | null | undefined {
  const game = fetched;
  fetched = undefined;
  return game;
}
