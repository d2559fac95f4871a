import { Failure } from '../../../src-shared/failure.ts';
import { dailyPuzzle } from '../../../src-shared/generator/daily.ts';
import { generate } from '../../../src-shared/generator/generate.ts';
import { gridOf, lineOf, type Line } from '../../../src-shared/grid/grid.ts';
import { levelOf } from '../../../src-shared/logic/level.ts';
import { verdictOf } from '../../../src-shared/solver/verdict.ts';
import type { GradedPuzzle } from '../../play/new-game.ts';
import type { Order } from '../../play/stock.ts';

export function make({ level, daily, seed }: Order & { seed: string }): GradedPuzzle {
  const { givens, solution } = daily ? dailyPuzzle(daily, level) : generate({ level, seed });
  return { givens: lineOf(givens), solution: lineOf(solution), level };
}

const UNPLAYABLE = {
  conflict: 'a digit repeats among its clues',
  unsolvable: 'it has no solution',
  multiple: 'it has more than one solution',
};

export function grade(givens: Line): GradedPuzzle {
  const grid = gridOf(givens);
  const verdict = verdictOf(grid);
  if (verdict.status !== 'unique') {
    const reason = UNPLAYABLE[verdict.status];
    throw new Failure('invalid', `This puzzle cannot be played: ${reason}. Solve can show why.`);
  }
  if (!givens.includes('.')) {
    throw new Failure('invalid', 'This grid is already full, so there is nothing to play.');
  }
  return { givens, solution: lineOf(verdict.solution), level: levelOf(grid) };
}
