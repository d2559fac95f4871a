import { dailyPuzzle } from '../../../src-shared/classic/generator/daily.ts';
import { generate } from '../../../src-shared/classic/generator/generate.ts';
import { verdictOf } from '../../../src-shared/classic/solver/verdict.ts';
import { Failure } from '../../../src-shared/failure.ts';
import { levelOf } from '../../../src-shared/logic/level.ts';
import { gridOf, gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { GradedPuzzle } from './new-game.ts';
import type { Order } from './puzzle-cache.ts';

export function make({ level, daily, seed }: Order & { seed: string }): GradedPuzzle {
  const { givens, solution } = daily ? dailyPuzzle(daily, level) : generate({ level, seed });
  return { givens: gridStringOf(givens), solution: gridStringOf(solution), level };
}

export function grade(givens: GridString): GradedPuzzle {
  const grid = gridOf(givens);
  const verdict = verdictOf(grid);
  if (verdict.status !== 'unique') {
    throw new Failure('invalid', message(`game.unplayable.${verdict.status}`));
  }
  if (!givens.includes('.')) {
    throw new Failure('invalid', message('game.unplayable.full'));
  }
  return { givens, solution: gridStringOf(verdict.solution), level: levelOf(CLASSIC, grid) };
}
