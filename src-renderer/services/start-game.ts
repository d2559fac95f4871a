import { LONGEST_TITLE } from '../../src-shared/game/record.ts';
import type { InputOf } from '../../src-shared/ipc/method.ts';
import type { playMethods } from '../../src-shared/ipc/play.ts';
import { call } from './api.ts';
import { go } from './navigation.svelte.ts';

/**
 * Starts a game of this puzzle, or resumes the one in progress, goes to Play, and gives the
 * game's id. It throws a Failure that says why if the puzzle has not exactly one solution.
 */
export async function playPuzzle(
  puzzle: InputOf<(typeof playMethods)['play.startFrom']>,
): Promise<number> {
  const { id } = await call('play.startFrom', {
    ...puzzle,
    title: puzzle.title?.slice(0, LONGEST_TITLE),
  });
  go('play');
  return id;
}

export async function resumeGame(id: number): Promise<void> {
  await call('play.open', { id });
  go('play');
}
