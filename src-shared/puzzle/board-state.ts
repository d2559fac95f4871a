import type { Mask } from './candidates.ts';
import type { Cell, Digit } from './cells.ts';
import { digitAt, gridOf, gridStringOf, type Grid, type GridString } from './grid.ts';

export const COLOUR_COUNT = 9;

/** Everything about one cell that Undo restores. Notes stay, unseen, under a digit. */
export interface CellState {
  /** The digit on show, whoever put it there. */
  readonly digit: Digit;
  /** The digit is a clue. */
  readonly given: boolean;
  /** Where the digit is marked as revealed, the answer that it covers, or 0. Otherwise null. */
  readonly revealedOver: Digit | null;
  readonly corner: Mask;
  readonly centre: Mask;
  /** From 1 to COLOUR_COUNT, or 0 for none. */
  readonly colour: number;
  /** Candidates that applied hints have eliminated, so that none is offered twice. */
  readonly ruledOut: Mask;
  /**
   * Candidates that the player took out of the notes, rightly or not. A note that was never written
   * is not among them, nor is one that was tidied away.
   */
  readonly struck: Mask;
  /** A colour for each digit's note, such as `003` for colour 3 on the 3. It never ends in 0. */
  readonly noteColours: string;
  /** In a cage's first cell, the combinations that the player struck out, such as `178 349`. */
  readonly struckCombinations: string;
}

/** A puzzle's clues and somebody's progress with it: a state for each cell of its layout. */
export type BoardState = readonly CellState[];

export interface Change {
  readonly cell: Cell;
  readonly before: CellState;
  readonly after: CellState;
}

export const BLANK: CellState = {
  digit: 0,
  given: false,
  revealedOver: null,
  corner: 0,
  centre: 0,
  colour: 0,
  ruledOut: 0,
  struck: 0,
  noteColours: '',
  struckCombinations: '',
};

export const startingBoard = (givens: GridString): BoardState =>
  Array.from(gridOf(givens), (digit) => ({ ...BLANK, digit, given: digit !== 0 }));

export const digitsIn = (board: BoardState): Grid => Uint8Array.from(board, ({ digit }) => digit);

export const givensIn = (board: BoardState): GridString =>
  gridStringOf(board.map(({ digit, given }) => (given ? digit : 0)));

/** What the player wrote in a cell, or 0. */
export const answerIn = ({ digit, given, revealedOver }: CellState): Digit =>
  given ? 0 : (revealedOver ?? digit);

export const hasAnswers = (board: BoardState): boolean => board.some(answerIn);

export const blankCount = (board: BoardState): number =>
  board.filter(({ digit }) => digit === 0).length;

export const noteColourIn = (noteColours: string, digit: Digit): number =>
  Number(noteColours.charAt(digit - 1));

export function withCells(
  board: BoardState,
  cells: readonly Cell[],
  edit: (state: CellState, cell: Cell) => Partial<CellState>,
): BoardState {
  const next = [...board];
  for (const cell of cells) next[cell] = { ...board[cell], ...edit(board[cell], cell) };
  return next;
}

const isSame = (a: CellState, b: CellState): boolean =>
  a.digit === b.digit &&
  a.given === b.given &&
  a.revealedOver === b.revealedOver &&
  a.corner === b.corner &&
  a.centre === b.centre &&
  a.colour === b.colour &&
  a.ruledOut === b.ruledOut &&
  a.struck === b.struck &&
  a.noteColours === b.noteColours &&
  a.struckCombinations === b.struckCombinations;

/** Where the boards differ in size, the cells that the smaller lacks count as blank. */
export function changesBetween(from: BoardState, to: BoardState): Change[] {
  const changes: Change[] = [];
  for (let cell = 0; cell < Math.max(from.length, to.length); cell++) {
    const [before, after] = [from[cell] ?? BLANK, to[cell] ?? BLANK];
    if (!isSame(before, after)) changes.push({ cell, before, after });
  }
  return changes;
}

export function withChanges(board: BoardState, changes: readonly Change[]): BoardState {
  const next = [...board];
  for (const { cell, after } of changes) next[cell] = after;
  return next;
}

export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map(({ cell, before, after }) => ({ cell, before: after, after: before }));

/** The cells whose digit is not the solution's. */
export const wrongCells = (board: BoardState, solution: GridString): Cell[] =>
  board.flatMap(({ digit }, cell) => (digit && digit !== digitAt(solution, cell) ? [cell] : []));
