import { LONGEST_TITLE } from '../../src-shared/game/record.ts';
import type { GameView } from '../../src-shared/game/view.ts';
import type { InputOf } from '../../src-shared/ipc/method.ts';
import type { playMethods } from '../../src-shared/ipc/play.ts';
import { call } from './api.ts';
import { go } from './navigation.svelte.ts';

type OwnPuzzle = InputOf<(typeof playMethods)['play.startFrom']>;

/**
 * Starts a game of this puzzle, or resumes the one in progress. It throws a
 * Failure that says why if the puzzle has not exactly one solution.
 */
export const startPuzzle = (puzzle: OwnPuzzle): Promise<GameView> =>
  call('play.startFrom', { ...puzzle, title: puzzle.title?.slice(0, LONGEST_TITLE) });

/** The same, and goes to Play. Gives the game's id. */
export async function playPuzzle(puzzle: OwnPuzzle): Promise<number> {
  const { id } = await startPuzzle(puzzle);
  go('play');
  return id;
}

export async function resumeGame(id: number): Promise<void> {
  await call('play.open', { id });
  go('play');
}
