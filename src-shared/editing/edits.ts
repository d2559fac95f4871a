import { answerIn, digitsIn, type BoardState, type CellState } from '../puzzle/board-state.ts';
import { bitOf, candidatesOf, hasDigit } from '../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';

export const MODES = ['digit', 'corner', 'centre', 'colour'] as const;
/** What a press of a digit writes. Each is also the name of that part of a cell. */
export type Mode = (typeof MODES)[number];
export type NoteMode = 'corner' | 'centre';

function edited(
  board: BoardState,
  cells: readonly Cell[],
  edit: (state: CellState) => Partial<CellState>,
): BoardState {
  const next = [...board];
  for (const cell of cells) next[cell] = { ...board[cell], ...edit(board[cell]) };
  return next;
}

const withoutNote = (board: BoardState, cells: readonly Cell[], digit: Digit): BoardState =>
  edited(board, cells, ({ corner, centre }) => ({
    corner: corner & ~bitOf(digit),
    centre: centre & ~bitOf(digit),
  }));

export const withDigit = (board: BoardState, cells: readonly Cell[], digit: Digit): BoardState =>
  edited(board, cells, () => ({ digit, revealedOver: null }));

/**
 * Strikes each cell's digit from its peers' notes. A digit that clashes is most likely a slip of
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

/** What was revealed or ruled out from the old clues need not hold for the new, so it goes. */
export function withClues(board: BoardState, clues: readonly Candidate[]): BoardState {
  const next = [...board];
  for (const { cell, digit } of clues) {
    if (digit === (next[cell].given ? next[cell].digit : 0)) continue;
    next[cell] = { ...next[cell], digit, given: digit !== 0, revealedOver: null };
  }
  if (next.every((state, cell) => state === board[cell])) return board;
  return next.map((state) => ({
    ...state,
    digit: state.given ? state.digit : answerIn(state),
    revealedOver: null,
    ruledOut: 0,
  }));
}

/** Adds the note to every cell, or takes it away if they all have it. */
export function withNoteToggled(
  board: BoardState,
  cells: readonly Cell[],
  mode: NoteMode,
  digit: Digit,
): BoardState {
  const everywhere = cells.every((cell) => hasDigit(board[cell][mode], digit));
  return edited(board, cells, (state) => ({
    [mode]: everywhere ? state[mode] & ~bitOf(digit) : state[mode] | bitOf(digit),
  }));
}

export function withColourToggled(
  board: BoardState,
  cells: readonly Cell[],
  colour: number,
): BoardState {
  const everywhere = cells.every((cell) => board[cell].colour === colour);
  return edited(board, cells, () => ({ colour: everywhere ? 0 : colour }));
}

/** Takes off one layer: the mode's own if it is there, else digits, then notes, then colours. */
export function withLayerErased(board: BoardState, cells: readonly Cell[], mode: Mode): BoardState {
  const shows = (cell: Cell, part: Mode): boolean => {
    if (board[cell][part] === 0) return false;
    if (part === 'colour') return true;
    return part === 'digit' ? !board[cell].given : board[cell].digit === 0;
  };
  const layers: Mode[][] = [[mode], ['digit'], ['corner', 'centre'], ['colour']];
  const layer = layers.find((parts) => parts.some((part) => cells.some((c) => shows(c, part))));
  return (layer ?? []).reduce((next, part) => {
    const showing = cells.filter((cell) => shows(cell, part));
    return part === 'digit'
      ? withDigit(next, showing, 0)
      : edited(next, showing, () => ({ [part]: 0 }));
  }, board);
}

/** Writes in each blank the digits that no peer holds and no hint has ruled out. */
export function withAllNotes(layout: Layout, board: BoardState, mode: NoteMode): BoardState {
  const candidates = candidatesOf(layout, digitsIn(board));
  return board.map((state, cell) =>
    state.digit ? state : { ...state, [mode]: candidates[cell] & ~state.ruledOut },
  );
}

export const withEliminations = (board: BoardState, out: readonly Candidate[]): BoardState =>
  out.reduce(
    (next, { cell, digit }) =>
      edited(withoutNote(next, [cell], digit), [cell], ({ ruledOut }) => ({
        ruledOut: ruledOut | bitOf(digit),
      })),
    board,
  );

/** Puts notes back, among the centre notes where a cell has some and else in its corners. */
export const withNotesRestored = (board: BoardState, notes: readonly Candidate[]): BoardState =>
  notes.reduce(
    (next, { cell, digit }) =>
      edited(next, [cell], ({ corner, centre }) =>
        centre ? { centre: centre | bitOf(digit) } : { corner: corner | bitOf(digit) },
      ),
    board,
  );
