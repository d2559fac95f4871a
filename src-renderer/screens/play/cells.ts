import { cellsInStuckCages, fittingDigits } from '../../../src-shared/editing/combinations.ts';
import { liveCandidates } from '../../../src-shared/editing/notes.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { digitsIn, wrongCells, type BoardState } from '../../../src-shared/puzzle/board-state.ts';
import type { Mask } from '../../../src-shared/puzzle/candidates.ts';
import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
import { digitAt, repeatedCells } from '../../../src-shared/puzzle/grid.ts';
import { layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../../src-shared/settings.ts';
import { t } from '../../../src-shared/text/index.ts';
import type { CellView } from '../../board/cell-view.ts';

type Shown = Pick<GameView, 'rules' | 'solution' | 'board' | 'status' | 'bookmark'>;

export const hiddenCells = ({ cells }: Layout): CellView[] => cells.map(() => ({ digit: 0 }));

/** The solution, with what the player had right in pen, and a mark on what they had wrong. */
const solutionCells = ({ solution, board }: Shown): CellView[] =>
  board.map((state, cell) => {
    const digit = digitAt(solution, cell);
    if (state.digit === digit) return { digit, style: state.given ? 'given' : 'pen' };
    if (!state.digit) return { digit, style: 'solved' };
    return { digit, style: 'solved', remark: t('play.youHad', { digit: symbolOf(state.digit) }) };
  });

/** The notes that the player sees in each cell. */
export const shownNotes = (layout: Layout, board: BoardState, autoNotes: boolean): Mask[] =>
  autoNotes
    ? liveCandidates(layout, board)
    : board.map(({ digit, corner, centre }) => (digit ? 0 : corner | centre));

export function gameCells(
  game: Shown,
  { mistakes, autoNotes }: Pick<Settings, 'mistakes' | 'autoNotes'>,
): CellView[] {
  if (game.status !== 'playing') return solutionCells(game);
  const { board, bookmark } = game;
  const [layout, grid] = [layoutOf(game.rules), digitsIn(board)];
  const repeats = mistakes === 'never' ? [] : repeatedCells(layout, grid);
  const unmet = mistakes === 'never' ? [] : cellsInStuckCages(layout, grid);
  const wrong = mistakes === 'at-once' ? wrongCells(board, game.solution) : [];
  const [possible, live] = autoNotes
    ? [fittingDigits(layout, grid), liveCandidates(layout, board)]
    : [];
  return board.map(({ digit, given, corner, centre, colour, noteColours }, cell) => ({
    digit,
    ...(possible && live
      ? { corner: live[cell], centre: 0, struck: possible[cell] & ~live[cell] }
      : { corner, centre }),
    colour,
    noteColours,
    style: given
      ? 'given'
      : digit && bookmark && digit !== digitAt(bookmark, cell)
        ? 'trial'
        : 'pen',
    repeated: repeats.includes(cell),
    badSum: unmet.includes(cell),
    wrong: wrong.includes(cell),
  }));
}

/** How many of each digit are still to be placed. One that clashes has not found its place. */
export function remainingDigits(layout: Layout, board: BoardState): number[] {
  const misplaced = repeatedCells(layout, digitsIn(board)).filter((cell) => !board[cell].given);
  return layout.digits.map((digit) => {
    const placed = board.filter((state) => state.digit === digit).length;
    const clashing = misplaced.filter((cell) => board[cell].digit === digit).length;
    return Math.max(Math.min(clashing, 1), layout.size - placed + clashing);
  });
}
