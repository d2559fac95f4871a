import { writeGrid } from './board.ts';

/** The solutions of the last search, 81 bytes each. */
export const SOLUTIONS = memory.data(2 * 81);

export let found = 0;
let wanted = 0;

/** Starts again, to look for one solution or for two. */
export function lookFor(count: i32): void {
  found = 0;
  wanted = count;
}

export function isEnough(): bool {
  return found === wanted;
}

export function record(board: usize): void {
  writeGrid(board, SOLUTIONS + 81 * found);
  // A search that restarts may come upon its first solution again.
  if (found === 0 || memory.compare(SOLUTIONS, SOLUTIONS + 81, 81) !== 0) found++;
}
