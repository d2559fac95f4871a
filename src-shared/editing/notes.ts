import {
  digitsIn,
  noteColourIn,
  withCells,
  type BoardState,
  type CellState,
} from '../puzzle/board-state.ts';
import { bitOf, candidatesOf, hasDigit, type Mask } from '../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import { fittingDigits } from './combinations.ts';
import type { EditedBoard } from './undo.ts';

export type NoteMode = 'corner' | 'centre';

/** For each blank, the digits that fit, less those struck by the player or a hint. */
export function liveCandidates(layout: Layout, board: BoardState): Mask[] {
  const possible = fittingDigits(layout, digitsIn(board));
  return board.map(({ struck, ruledOut }, cell) => possible[cell] & ~struck & ~ruledOut);
}

/** The board as a hint must see it under Auto notes, so as not to rule out what they already omit. */
export function withSumsApplied(layout: Layout, board: BoardState): BoardState {
  const grid = digitsIn(board);
  const [possible, fitting] = [candidatesOf(layout, grid), fittingDigits(layout, grid)];
  return withCells(board, layout.cells, ({ ruledOut }, cell) => ({
    ruledOut: ruledOut | (possible[cell] & ~fitting[cell]),
  }));
}

const withoutNote = (board: BoardState, cells: readonly Cell[], digit: Digit): BoardState =>
  withCells(board, cells, ({ corner, centre }) => ({
    corner: corner & ~bitOf(digit),
    centre: centre & ~bitOf(digit),
  }));

/**
 * Takes each cell's digit out of its peers' notes. A digit that clashes is most likely a slip of
 * the finger, so it leaves them alone.
 */
export const withNotesTidied = (
  { peers }: Layout,
  board: BoardState,
  cells: readonly Cell[],
): BoardState =>
  cells
    .filter((cell) => peers[cell].every((peer) => board[peer].digit !== board[cell].digit))
    .reduce((next, cell) => withoutNote(next, peers[cell], board[cell].digit), board);

/** Taking out a note that a peer's digit excludes is only tidying: it is no strike. */
export function withStrikes(
  layout: Layout,
  board: BoardState,
  cells: readonly Cell[],
  digit: Digit,
): BoardState {
  const possible = candidatesOf(layout, digitsIn(board));
  return withCells(withoutNote(board, cells, digit), cells, ({ struck }, cell) => ({
    struck: struck | (possible[cell] & bitOf(digit)),
  }));
}

export const withoutStrikes = (
  board: BoardState,
  cells: readonly Cell[],
  digit: Digit,
): BoardState =>
  withCells(board, cells, ({ struck, ruledOut }) => ({
    struck: struck & ~bitOf(digit),
    ruledOut: ruledOut & ~bitOf(digit),
  }));

/** The cell as it was before the last edit, if all that the edit did to its notes was to write this one. */
function beforeWriting(
  { done }: EditedBoard,
  { cell, digit }: Candidate,
  mode: NoteMode,
): CellState | undefined {
  const last = done.at(-1);
  if (last?.kind === 'fill-notes') return undefined;
  return last?.changes.find(
    (change) => change.cell === cell && (change.before[mode] ^ change.after[mode]) === bitOf(digit),
  )?.before;
}

/**
 * Adds the note to every cell, or takes it out if they all have it. That is a strike, unless the
 * note was only just written: then it is a slip being taken back.
 */
export function withNoteToggled(
  edited: EditedBoard,
  cells: readonly Cell[],
  mode: NoteMode,
  digit: Digit,
): BoardState {
  const { layout, board } = edited;
  const bit = bitOf(digit);
  if (!cells.every((cell) => hasDigit(board[cell][mode], digit))) {
    return withCells(board, cells, (state) => ({
      [mode]: state[mode] | bit,
      struck: state.struck & ~bit,
    }));
  }
  const next = withCells(board, cells, (state) => ({ [mode]: state[mode] & ~bit }));
  const struck = cells.filter((cell) => {
    if (hasDigit(next[cell].corner | next[cell].centre, digit)) return false;
    const before = beforeWriting(edited, { cell, digit }, mode);
    return !before || hasDigit(before.struck, digit);
  });
  return withStrikes(layout, next, struck, digit);
}

/** Colours a note in every cell, or takes the colour off if they all have it. */
export function withNoteColourToggled(
  board: BoardState,
  cells: readonly Cell[],
  digit: Digit,
  colour: number,
): BoardState {
  const everywhere = cells.every((cell) => noteColourIn(board[cell].noteColours, digit) === colour);
  return withCells(board, cells, ({ noteColours }) => ({
    noteColours: [...noteColours.padEnd(digit, '0')]
      .with(digit - 1, String(everywhere ? 0 : colour))
      .join('')
      .replace(/0+$/, ''),
  }));
}

export function withAllNotes(layout: Layout, board: BoardState, mode: NoteMode): BoardState {
  const candidates = liveCandidates(layout, board);
  return board.map((state, cell) => (state.digit ? state : { ...state, [mode]: candidates[cell] }));
}

export const withEliminations = (board: BoardState, out: readonly Candidate[]): BoardState =>
  out.reduce(
    (next, { cell, digit }) =>
      withCells(withoutNote(next, [cell], digit), [cell], ({ ruledOut }) => ({
        ruledOut: ruledOut | bitOf(digit),
      })),
    board,
  );

/** Puts notes back, among the centre notes where a cell has some and else in its corners. */
export const withNotesRestored = (board: BoardState, notes: readonly Candidate[]): BoardState =>
  notes.reduce(
    (next, { cell, digit }) =>
      withCells(withoutStrikes(next, [cell], digit), [cell], ({ corner, centre }) =>
        centre ? { centre: centre | bitOf(digit) } : { corner: corner | bitOf(digit) },
      ),
    board,
  );
