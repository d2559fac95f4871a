import type { Level } from '../puzzle/levels.ts';
import type { Seed } from '../random.ts';

export const PUZZLES_PER_LEVEL = 3;

/** The window and the command compare the same puzzles for the same seed. Numbers are from 1. */
export const seedOfPuzzle = (seed: Seed, level: Level, number: number): string =>
  `${seed}/${level}/${number}`;
