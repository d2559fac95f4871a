import type { GameView } from '../../../src-shared/game/view.ts';
import { digitsIn, wrongCells, type BoardState } from '../../../src-shared/puzzle/board-state.ts';
import type { Mask } from '../../../src-shared/puzzle/candidates.ts';
import { digitAt, repeatedCells } from '../../../src-shared/puzzle/grid.ts';
import { layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../../src-shared/settings.ts';
import type { CellView } from '../../board/cell-view.ts';

type Shown = Pick<GameView, 'rules' | 'solution' | 'board' | 'status'>;

export const hiddenCells = ({ cells }: Layout): CellView[] => cells.map(() => ({ digit: 0 }));

/** The solution, with what the player had right in pen, and a mark on what they had wrong. */
const solutionCells = ({ solution, board }: Shown): CellView[] =>
  board.map((state, cell) => {
    const digit = digitAt(solution, cell);
    if (state.digit === digit) return { digit, style: state.given ? 'given' : 'pen' };
    if (!state.digit) return { digit, style: 'solved' };
    return { digit, style: 'solved', remark: `you had ${state.digit}` };
  });

/** `candidates` are a hint's, and stand in for the player's notes while it is open. */
export function gameCells(
  game: Shown,
  mistakes: Settings['mistakes'],
  candidates?: readonly Mask[],
): CellView[] {
  if (game.status !== 'playing') return solutionCells(game);
  const repeats =
    mistakes === 'never' ? [] : repeatedCells(layoutOf(game.rules), digitsIn(game.board));
  const wrong = mistakes === 'at-once' ? wrongCells(game.board, game.solution) : [];
  return game.board.map(({ digit, given, corner, centre, colour }, cell) => ({
    digit,
    corner,
    centre,
    colour,
    candidates: candidates?.[cell],
    style: given ? 'given' : 'pen',
    repeated: repeats.includes(cell),
    wrong: wrong.includes(cell),
  }));
}

/** How many of each digit are still to be placed. */
export const remainingDigits = ({ digits, size }: Layout, board: BoardState): number[] =>
  digits.map((digit) => Math.max(0, size - board.filter((state) => state.digit === digit).length));

function looksAlike(a: CellView, b: CellView): boolean {
  const parts = Object.keys(a) as (keyof CellView)[];
  return parts.length === Object.keys(b).length && parts.every((part) => a[part] === b[part]);
}

/** Hands back the last view of each cell that has not changed, so the board redraws only the rest. */
export function steadyCells(): (cells: readonly CellView[]) => readonly CellView[] {
  let last: readonly CellView[] = [];
  return (cells) =>
    (last = cells.map((view, cell) =>
      cell < last.length && looksAlike(view, last[cell]) ? last[cell] : view,
    ));
}
