import { levelOf } from '../logic/level.ts';
import type { Puzzle } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Level } from '../puzzle/levels.ts';
import { countSolutions, solves } from './count-solutions.ts';

/** The published ranges, stated apart from the generator's own table. */
const CLUES: Record<Level, readonly [number, number]> = {
  easy: [36, 40],
  medium: [28, 33],
  hard: [17, 28],
  expert: [17, 28],
  evil: [17, 28],
};

/** What is wrong with a puzzle that was generated for a level with the default settings. */
export function faultsOf({ givens, solution }: Puzzle, level: Level): string[] {
  const clues = givens.filter(Boolean).length;
  const checks = {
    'not unique': countSolutions(givens) === 1,
    'wrong solution': solves(solution, givens),
    'wrong level': levelOf(CLASSIC, givens) === level,
    'wrong number of clues': clues >= CLUES[level][0] && clues <= CLUES[level][1],
    'not symmetric': givens.every((digit, cell) => !digit === !givens[80 - cell]),
  };
  return Object.entries(checks).flatMap(([fault, passed]) => (passed ? [] : [fault]));
}
