import { filledCount, type Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { paint, type View } from '../output/view.ts';

const FAULTS: Readonly<Record<Exclude<Status, 'unique'>, string>> = {
  multiple: 'Several solutions: a clue is missing or wrong.',
  unsolvable: 'No solution: no digit repeats, but these clues cannot be completed.',
  conflict: 'Not valid: a digit repeats in a row, column or box.',
};

export function verdictSentence(givens: Grid, status: Status): string {
  if (status !== 'unique') return FAULTS[status];
  return filledCount(givens) === 81
    ? 'This grid is complete and valid.'
    : 'A proper puzzle: it has exactly one solution.';
}

/** The line under a drawn grid. */
export const verdictLine = (view: View, givens: Grid, status: Status): string =>
  `${paint(view, status === 'unique' ? 'good' : 'bad', verdictSentence(givens, status))}\n`;
