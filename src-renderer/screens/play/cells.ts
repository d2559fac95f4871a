import { CELLS, DIGITS } from '../../../src-shared/classic/cells.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { digitsIn, wrongCells } from '../../../src-shared/puzzle/board-state.ts';
import type { Mask } from '../../../src-shared/puzzle/candidates.ts';
import { repeatedCells } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../../src-shared/settings.ts';
import type { CellView } from '../../board/cell-view.ts';

type Shown = Pick<GameView, 'givens' | 'solution' | 'position' | 'status'>;

export const HIDDEN_CELLS: readonly CellView[] = CELLS.map(() => ({ digit: 0 }));

/** The solution, with what the player had right in pen, and a mark on what they had wrong. */
const solutionCells = ({ givens, solution, position }: Shown): CellView[] =>
  position.map((state, cell) => {
    const digit = Number(solution[cell]);
    if (state.digit === digit) return { digit, style: givens[cell] === '.' ? 'pen' : 'given' };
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
  const repeats = mistakes === 'never' ? [] : repeatedCells(CLASSIC, digitsIn(game.position));
  const wrong = mistakes === 'at-once' ? wrongCells(game.position, game.solution) : [];
  return game.position.map(({ digit, corner, centre, colour }, cell) => ({
    digit,
    corner,
    centre,
    colour,
    candidates: candidates?.[cell],
    style: game.givens[cell] === '.' ? 'pen' : 'given',
    repeated: repeats.includes(cell),
    wrong: wrong.includes(cell),
  }));
}

/** How many of each digit, 1 to 9, are still to be placed. */
export const remainingDigits = ({ position }: Shown): number[] =>
  DIGITS.map((digit) => Math.max(0, 9 - position.filter((state) => state.digit === digit).length));

function looksAlike(a: CellView, b: CellView): boolean {
  const parts = Object.keys(a) as (keyof CellView)[];
  return parts.length === Object.keys(b).length && parts.every((part) => a[part] === b[part]);
}

/** Hands back the last view of each cell that has not changed, so the board redraws only the rest. */
export function steadyCells(): (cells: readonly CellView[]) => readonly CellView[] {
  let last = HIDDEN_CELLS;
  return (cells) =>
    (last = cells.map((view, cell) => (looksAlike(view, last[cell]) ? last[cell] : view)));
}
