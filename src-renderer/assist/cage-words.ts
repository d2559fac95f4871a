import { cageCombinations } from '../../src-shared/editing/combinations.ts';
import type { BoardState } from '../../src-shared/puzzle/board-state.ts';
import { digitsOf, type Mask } from '../../src-shared/puzzle/candidates.ts';
import { symbolOf } from '../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Cage } from '../../src-shared/puzzle/rules.ts';
import { t } from '../../src-shared/text/index.ts';

/** A 9×9 cage has at most 12 combinations, but a 16×16 one can have hundreds. */
export const MOST_LISTED = 24;

/** Apart, so that a screen reader does not say "one hundred and sixty-nine". */
export const spacedDigits = (digits: Mask): string => digitsOf(digits).map(symbolOf).join(' ');

/** A cage and the combinations that it has left, for a screen reader. */
export function cageWords(layout: Layout, board: BoardState, cage: Cage): string {
  const left = cageCombinations(layout, board, cage).filter((one) => !one.ruledOut && !one.struck);
  return t('cageHelper.spoken', {
    sum: cage.sum,
    count: cage.cells.length,
    left: left.length,
    combinations: left.slice(0, MOST_LISTED).map(({ digits }) => spacedDigits(digits)),
  });
}
