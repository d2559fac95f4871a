import { candidatesOf } from '../../src-shared/grid/candidates.ts';
import { gridOf, type Line } from '../../src-shared/grid/grid.ts';
import type { Draft } from '../../src-shared/ipc/solve.ts';
import { plainCells, type CellView } from '../board/cell-view.ts';
import { digitAt, digitsIn } from './editing.ts';

/** The draft as the Board draws it, with a solution laid over it if one is given. */
export function draftCells(draft: Draft, solution?: Line): CellView[] {
  const digits = solution ?? digitsIn(draft);
  const possible = candidatesOf(gridOf(digits));
  return plainCells(draft.givens, digits).map((view, cell) => {
    const answer = digitAt(draft.answers, cell);
    if (!view.digit) return { ...view, corner: draft.notes[cell] & possible[cell] };
    if (view.style === 'given' || view.digit === answer) return view;
    const remark = answer ? `corrects your ${answer}` : undefined;
    return { ...view, style: 'solved', wrong: answer > 0, remark };
  });
}
