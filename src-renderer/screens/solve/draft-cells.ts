import type { Draft } from '../../../src-shared/ipc/solve.ts';
import { candidatesOf } from '../../../src-shared/puzzle/candidates.ts';
import { gridOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { plainCells, type CellView } from '../../board/cell-view.ts';
import { digitAt, digitsIn } from './editing.ts';

/** The draft as the Board draws it, with a solution laid over it if one is given. */
export function draftCells(draft: Draft, solution?: GridString): CellView[] {
  const digits = solution ?? digitsIn(draft);
  const possible = candidatesOf(CLASSIC, gridOf(digits));
  return plainCells(CLASSIC, draft.givens, digits).map((view, cell) => {
    const answer = digitAt(draft.answers, cell);
    if (!view.digit) return { ...view, corner: draft.notes[cell] & possible[cell] };
    if (view.style === 'given' || view.digit === answer) return view;
    const remark = answer ? `corrects your ${answer}` : undefined;
    return { ...view, style: 'solved', wrong: answer > 0, remark };
  });
}
