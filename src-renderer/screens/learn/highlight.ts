import { countOf, hasDigit } from '../../../src-shared/puzzle/candidates.ts';
import type { Digit } from '../../../src-shared/puzzle/cells.ts';
import type { CellView } from '../../board/cell-view.ts';

/** The cells that can hold a digit, or those with two candidates. Digit 0 is none. */
export type Highlight = Digit | 'bivalue';

export const digitIn = (highlight: Highlight = 0): Digit =>
  highlight === 'bivalue' ? 0 : highlight;

/** It goes by the candidates on show, so it does none of the work where there are none. */
export const highlighted = (cells: readonly CellView[], highlight: Highlight = 0): CellView[] =>
  cells.map((view) => {
    const { candidates = 0 } = view;
    return highlight === 'bivalue'
      ? { ...view, bivalue: countOf(candidates) === 2 }
      : { ...view, highlighted: highlight > 0 && hasDigit(candidates, highlight) };
  });
