import type { Practice } from '../../puzzle/engine.ts';
import { gridOf } from '../../puzzle/grid.ts';
import { firstUse } from '../practice.ts';
import PUZZLES from './technique-puzzles.json' with { type: 'json' };

/**
 * One of two positions in which the technique is the next step. Their puzzles are the givens of
 * `practicePosition`, kept because the rare ones are slow to make.
 */
export const positionFor = (technique: keyof typeof PUZZLES, nth: 0 | 1 = 0): Practice =>
  firstUse(gridOf(PUZZLES[technique][nth]), technique);
