import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { cageTotal, gridTotal } from '../../../src-shared/puzzle/cages.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Status } from '../../../src-shared/puzzle/verdict.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { listed } from '../output/english.ts';
import { paint, wrapped, type View } from '../output/view.ts';

const LOOKALIKE_NAMES = { x: 'a Sudoku X', windoku: 'a Windoku' } as const;

export type Lookalike = keyof typeof LOOKALIKE_NAMES;

function housesOf(rules?: Rules): string {
  const { houses, kindOf } = layoutFor({ rules });
  const kinds = new Set(houses.map((_, house) => kindOf(house)));
  return listed([...kinds, ...(rules?.cages?.length ? ['cage'] : [])], 'or');
}

/** What the cages alone show to be amiss, as a sentence after another. */
function totalsOf({ size, cages = [] }: Rules): string {
  const uncaged = cages.reduce((left, { cells }) => left - cells.length, size * size);
  if (uncaged > 0)
    return ` ${counted(uncaged, 'cell')} ${uncaged === 1 ? 'is' : 'are'} in no cage.`;
  const [total, needed] = [cageTotal(cages), gridTotal(size)];
  return total === needed ? '' : ` The sums add up to ${total}, not ${needed}.`;
}

export function verdictSentence(givens: Grid, status: Status, rules?: Rules): string {
  if (rules?.cages?.length && status === 'multiple')
    return `Several solutions: a cage or a clue is missing or wrong.${totalsOf(rules)}`;
  if (rules?.cages?.length && status === 'unsolvable')
    return `No solution: these cages cannot all be filled.${totalsOf(rules)}`;
  switch (status) {
    case 'multiple':
      return 'Several solutions: a clue is missing or wrong.';
    case 'unsolvable':
      return 'No solution: no digit repeats, but these clues cannot be completed.';
    case 'conflict':
      return `Not valid: a digit repeats in a ${housesOf(rules)}.`;
    case 'unique':
      return givens.includes(0) ? 'One solution.' : 'This grid is complete and valid.';
  }
}

/** The line under a drawn grid. */
export const verdictLine = (view: View, givens: Grid, status: Status, rules?: Rules): string =>
  `${paint(view, status === 'unique' ? 'good' : 'bad', wrapped(verdictSentence(givens, status, rules)).trimEnd())}\n`;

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
  return `Is this ${names}? Then it has exactly one solution: add ${options}.`;
}
