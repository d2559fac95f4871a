import { engineFor } from '../../src-shared/engines.ts';
import type { Candidate } from '../../src-shared/puzzle/cells.ts';
import { gridStringOf, type Puzzle } from '../../src-shared/puzzle/grid.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';

/** Follows a puzzle's hints to the end, and gives the milliseconds that each took. */
export async function hintTimes({
  rules,
  givens,
  solution,
}: Puzzle & { readonly rules: Rules }): Promise<number[]> {
  const logic = await engineFor(rules).loadLogic();
  const grid = givens.slice();
  const applied: Candidate[] = [];
  const times: number[] = [];
  while (grid.includes(0)) {
    const start = performance.now();
    const hint = logic.nextHint({ grid, solution, applied });
    times.push(performance.now() - start);
    if (hint.kind !== 'step') throw new Error(`Hints ran out on ${gridStringOf(solution)}.`);
    applied.push(...hint.step.eliminations);
    for (const { cell, digit } of hint.step.placements) grid[cell] = digit;
  }
  return times;
}
