import { liveCandidates } from '../../../src-shared/editing/notes.ts';
import type { BoardState } from '../../../src-shared/puzzle/board-state.ts';
import { countOf, hasDigit } from '../../../src-shared/puzzle/candidates.ts';
import type { Digit } from '../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { CellView } from '../../board/cell-view.ts';

export interface Highlights {
  readonly highlightDigit: Digit;
  readonly highlightBivalue: boolean;
}

/** A cell's candidates are the notes that it shows or, where it has none, the digits that fit. */
export function withHighlights(
  { layout, board }: { layout: Layout; board: BoardState },
  cells: readonly CellView[],
  { highlightDigit, highlightBivalue }: Highlights,
): readonly CellView[] {
  if (!highlightDigit && !highlightBivalue) return cells;
  const live = liveCandidates(layout, board);
  return cells.map((view, cell) => {
    if (view.digit) return view;
    const candidates = (view.corner ?? 0) | (view.centre ?? 0) || live[cell];
    return {
      ...view,
      highlighted: highlightDigit > 0 && hasDigit(candidates, highlightDigit),
      bivalue: highlightBivalue && countOf(candidates) === 2,
    };
  });
}

/** Steps through the digits and then none, passing over those that are all placed. */
export function nextHighlight(remaining: readonly number[], from: Digit, step: 1 | -1): Digit {
  const stops = remaining.length + 1;
  let digit = from;
  do digit = (digit + step + stops) % stops;
  while (digit !== 0 && remaining[digit - 1] === 0);
  return digit;
}
