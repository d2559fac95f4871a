import type { Puzzle } from '../../puzzle/grid.ts';
import type { Level } from '../../puzzle/levels.ts';
import { generate } from './generate.ts';

/** The puzzle of a day, written `YYYY-MM-DD`: the same for everyone, with no network. */
export const dailyPuzzle = (date: string, level: Level): Puzzle & { readonly level: Level } =>
  generate({ level, seed: `daily ${date}` });
