import { answerIn, digitsIn } from '../../../src-shared/puzzle/board-state.ts';
import { cageAt, cellsInUnmetCages } from '../../../src-shared/puzzle/cages.ts';
import { candidatesOf } from '../../../src-shared/puzzle/candidates.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { gridOf, repeatedCells, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { t } from '../../../src-shared/text/index.ts';
import type { CellView } from '../../board/cell-view.ts';
import { NO_REGION } from './draft-rules.ts';
import { certainBoard, type Draft } from './draft.ts';

interface Knowledge {
  /** Laid over the board. */
  readonly shown?: GridString;
  /** The clues have one solution, so they are beyond suspicion. */
  readonly isProper: boolean;
  readonly circled: readonly Cell[];
}

/** The draft as the Board draws it. */
export function draftCells(draft: Draft, { shown, isProper, circled }: Knowledge): CellView[] {
  const { rules, layout, doubts } = draft;
  const board = certainBoard(draft);
  const digits = shown ? gridOf(shown) : digitsIn(board);
  const possible = candidatesOf(layout, digits);
  const isSure = (cell: Cell): boolean => board[cell].given || board[cell].revealedOver !== null;
  const repeated = repeatedCells(layout, digits);
  // Of two answers that clash, marking both would blame a right one, and marking one would tell.
  const isPlainlyWrong = (cell: Cell): boolean =>
    !isSure(cell) &&
    repeated.some(
      (other) => isSure(other) && digits[other] === digits[cell] && layout.sees(cell, other),
    );
  const repeats = isProper ? repeated.filter(isPlainlyWrong) : repeated;
  // In a proper puzzle, a sum that is not met would give away where an answer is wrong.
  const unmet = isProper ? [] : cellsInUnmetCages(rules, digits);
  return board.map((state, cell) => {
    const [digit, answer] = [digits[cell], answerIn(state)];
    const view: CellView = {
      digit,
      style: state.given ? 'given' : 'pen',
      repeated: repeats.includes(cell),
      wrong: circled.includes(cell),
      badSum: unmet.includes(cell) && cageAt(rules, cell)?.sum !== 0,
      remark: rules.regions?.[cell] === NO_REGION ? t('regions.none') : undefined,
    };
    if (!shown && doubts.some((doubt) => doubt.cell === cell)) {
      const read = draft.board[cell].digit;
      return { ...view, digit: read, corner: state.corner, badge: '?', remark: t('scan.doubtful') };
    }
    // A photo's notes are as they were written, however stale.
    if (!digit) return { ...view, corner: state.corner & (draft.photo ? ~0 : possible[cell]) };
    if (state.given || digit === answer) return view;
    return { ...view, style: 'solved', wrong: false, corrects: answer };
  });
}
