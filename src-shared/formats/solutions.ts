import { completes, isFullAndValid } from './position.ts';
import type { Reading } from './reading.ts';

/** In a heading, a label or the name of a column. */
export const SOLUTION_WORD = /solu[tcz]|(?<!un)solved|answer|l(ö|oe)sung/i;

/** What people and solvers write between a puzzle and its solution. */
export const leadsToSolution = (text: string): boolean =>
  SOLUTION_WORD.test(text) || /\b(output|result|time|seconds|ms)\b/i.test(text);

/** Within one record, a valid grid that completes its neighbour is that puzzle's solution. */
export function withSolutionsPaired(record: readonly Reading[]): Reading[] {
  const paired: Reading[] = [];
  for (const next of record) {
    const last = paired.at(-1);
    if (!last || next.kind === 'problem') paired.push(next);
    else if (last.kind === 'problem') {
      // Taken for a puzzle, a damaged puzzle's solution would be a silent misread.
      if (!isFullAndValid(next)) paired.push(next);
    } else if (!last.solution && completes(next.givens, last)) {
      paired[paired.length - 1] = { ...last, solution: next.givens };
    } else if (completes(last.givens, next)) {
      paired[paired.length - 1] = { ...next, solution: last.givens };
    } else paired.push(next);
  }
  return paired;
}
