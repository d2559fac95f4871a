import { answerIn, digitsIn, type BoardState } from '../../../src-shared/puzzle/board-state.ts';
import { candidatesOf } from '../../../src-shared/puzzle/candidates.ts';
import { gridOf, repeatedCells, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { CellView } from '../../board/cell-view.ts';

/** The draft as the Board draws it, with a solution laid over it if one is given. */
export function draftCells(layout: Layout, board: BoardState, solution?: GridString): CellView[] {
  const digits = solution ? gridOf(solution) : digitsIn(board);
  const possible = candidatesOf(layout, digits);
  const repeats = repeatedCells(layout, digits);
  return board.map((state, cell) => {
    const [digit, answer] = [digits[cell], answerIn(state)];
    const view: CellView = {
      digit,
      style: state.given ? 'given' : 'pen',
      repeated: repeats.includes(cell),
    };
    if (!digit) return { ...view, corner: state.corner & possible[cell] };
    if (state.given || digit === answer) return view;
    const remark = answer ? `corrects your ${answer}` : undefined;
    return { ...view, style: 'solved', wrong: answer > 0, remark };
  });
}
