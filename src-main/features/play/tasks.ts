import { engineFor, generatorFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import { layoutFor, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { gridOf, gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../../src-shared/puzzle/kinds.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { GradedPuzzle } from './new-game.ts';
import type { PuzzleRequest } from './puzzle-cache.ts';

export async function make({
  kind,
  level,
  daily,
  seed,
}: PuzzleRequest & { seed: string }): Promise<GradedPuzzle> {
  const generator = await generatorFor(KINDS[kind]);
  const { rules, givens, solution } = daily
    ? generator.dailyPuzzle(daily, level)
    : generator.generate({ level, seed });
  return { rules, givens: gridStringOf(givens), solution: gridStringOf(solution), level };
}

export async function grade(puzzle: BoardText): Promise<GradedPuzzle> {
  const { rules, givens } = puzzle;
  const engine = engineFor(layoutFor(puzzle).rules);
  const grid = gridOf(givens);
  const verdict = engine.verdictOf(grid);
  if (verdict.status !== 'unique') {
    throw new Failure('invalid', message(`game.unplayable.${verdict.status}`));
  }
  if (!givens.includes('.')) {
    throw new Failure('invalid', message('game.unplayable.full'));
  }
  const logic = await engine.loadLogic();
  return { rules, givens, solution: gridStringOf(verdict.solution), level: logic.levelOf(grid) };
}

/** What a puzzle is known by: its solution or, where it has not exactly one, its clues. */
export function solutionOrClues(puzzle: BoardText): GridString {
  const verdict = engineFor(layoutFor(puzzle).rules).verdictOf(gridOf(puzzle.givens));
  return verdict.status === 'unique' ? gridStringOf(verdict.solution) : puzzle.givens;
}
