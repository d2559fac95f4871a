import { answerIn, BLANK, givensIn, type BoardState, type CellState } from './board-state.ts';
import type { Mask } from './candidates.ts';
import type { Digit } from './cells.ts';
import { digitAt, gridStringOf, type GridString } from './grid.ts';
import { layoutOf, type Layout } from './layout.ts';
import { CLASSIC_RULES, type Rules } from './rules.ts';

/**
 * A board in the compact form that is stored and sent. It holds one kind of note and no colours.
 * A layer that is left out is empty.
 */
export interface BoardText {
  /** Classic, if left out. */
  readonly rules?: Rules;
  readonly givens: GridString;
  /** The player's digits. It may hold the givens too. */
  readonly digits?: GridString;
  /** Digits that Nonet gave away. They cover the player's. */
  readonly revealed?: GridString;
  /** One mask a cell. */
  readonly notes?: readonly Mask[];
  /** One mask a cell: the candidates that hints have eliminated. */
  readonly ruledOut?: readonly Mask[];
  /** One mask a cell: the candidates that the player struck out. */
  readonly struck?: readonly Mask[];
  /** One text a cell: a cage's combinations that the player struck out. */
  readonly struckCombinations?: readonly string[];
  readonly name?: string;
}

export const layoutFor = ({ rules = CLASSIC_RULES }: Pick<BoardText, 'rules'>): Layout =>
  layoutOf(rules);

export const emptyBoardText = ({ rules, cells }: Layout): BoardText => ({
  rules,
  givens: gridStringOf(cells.map(() => 0)),
});

/** The notes become corner notes. A given outranks any other digit in its cell. */
export function unpackBoard(text: BoardText): BoardState {
  const { givens, digits = givens, revealed, notes, ruledOut, struck, struckCombinations } = text;
  return Array.from(givens, (_, cell) => {
    const state = {
      ...BLANK,
      corner: notes?.[cell] ?? 0,
      ruledOut: ruledOut?.[cell] ?? 0,
      struck: struck?.[cell] ?? 0,
      struckCombinations: struckCombinations?.[cell] ?? '',
    };
    const [clue, answer] = [digitAt(givens, cell), digitAt(digits, cell)];
    if (clue) return { ...state, digit: clue, given: true };
    const shown = revealed ? digitAt(revealed, cell) : 0;
    return shown ? { ...state, digit: shown, revealedOver: answer } : { ...state, digit: answer };
  });
}

export function packBoard({ rules }: Layout, board: BoardState): BoardText {
  const layer = <Value>(valueIn: (state: CellState) => Value): Value[] | undefined =>
    board.some(valueIn) ? board.map(valueIn) : undefined;
  const digits = (digitIn: (state: CellState) => Digit): GridString | undefined =>
    board.some(digitIn) ? gridStringOf(board.map(digitIn)) : undefined;
  return {
    rules,
    givens: givensIn(board),
    digits: digits(answerIn),
    revealed: digits(({ digit, revealedOver }) => (revealedOver === null ? 0 : digit)),
    notes: layer(({ corner, centre }) => corner | centre),
    ruledOut: layer(({ ruledOut }) => ruledOut),
    struck: layer(({ struck }) => struck),
    struckCombinations: layer(({ struckCombinations }) => struckCombinations),
  };
}

/** Whether anything shows besides the clues. */
export const hasProgress = (text: BoardText): boolean =>
  unpackBoard(text).some(({ given, digit, corner }) => !given && (digit || corner));

export const withoutProgress = ({ rules, givens, name }: BoardText): BoardText => ({
  rules,
  givens,
  name,
});
