import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { listed } from '../output/english.ts';
import { paint, type View } from '../output/view.ts';

const LOOKALIKE_NAMES = { x: 'a Sudoku X', windoku: 'a Windoku' } as const;

export type Lookalike = keyof typeof LOOKALIKE_NAMES;

function housesOf(rules?: Rules): string {
  const { houses, kindOf } = layoutFor({ rules });
  return listed([...new Set(houses.map((_, house) => kindOf(house)))], 'or');
}

export function verdictSentence(givens: Grid, status: Status, rules?: Rules): string {
  switch (status) {
    case 'multiple':
      return 'Several solutions: a clue is missing or wrong.';
    case 'unsolvable':
      return 'No solution: no digit repeats, but these clues cannot be completed.';
    case 'conflict':
      return `Not valid: a digit repeats in a ${housesOf(rules)}.`;
    case 'unique':
      return givens.includes(0)
        ? 'A proper puzzle: it has exactly one solution.'
        : 'This grid is complete and valid.';
  }
}

/** The line under a drawn grid. */
export const verdictLine = (view: View, givens: Grid, status: Status, rules?: Rules): string =>
  `${paint(view, status === 'unique' ? 'good' : 'bad', verdictSentence(givens, status, rules))}\n`;

/** Asked before any clue is blamed. Empty if the clues look like no variant. */
export function lookalikeQuestion(kinds: readonly Lookalike[]): string {
  if (kinds.length === 0) return '';
  const names = listed(
    kinds.map((kind) => LOOKALIKE_NAMES[kind]),
    'or',
  );
  const options = listed(
    kinds.map((kind) => `--variant ${kind}`),
    'or',
  );
  return `Is this ${names}? Then it has exactly one solution: add ${options}. Otherwise it is no proper puzzle.`;
}
