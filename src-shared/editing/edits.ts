import { answerIn, withCells, type BoardState, type CellState } from '../puzzle/board-state.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';

export const MODES = ['digit', 'corner', 'centre', 'colour'] as const;
/** What a press of a digit writes. Each is also the name of that part of a cell. */
export type Mode = (typeof MODES)[number];

export const withDigit = (board: BoardState, cells: readonly Cell[], digit: Digit): BoardState =>
  withCells(board, cells, () => ({ digit, revealedOver: null }));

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

export function withColourToggled(
  board: BoardState,
  cells: readonly Cell[],
  colour: number,
): BoardState {
  const everywhere = cells.every((cell) => board[cell].colour === colour);
  return withCells(board, cells, () => ({ colour: everywhere ? 0 : colour }));
}

interface Layer {
  readonly shows: (state: CellState) => boolean;
  readonly erased: Partial<CellState>;
}

const DIGIT: Layer = {
  shows: ({ digit, given }) => digit !== 0 && !given,
  erased: { digit: 0, revealedOver: null },
};
const COLOURS: Layer = {
  shows: ({ colour, digit, noteColours }) => colour !== 0 || (!digit && noteColours !== ''),
  erased: { colour: 0, noteColours: '' },
};
/** A cell whose notes are erased starts afresh, so its strikes are forgotten. */
const notes = (...kinds: ('corner' | 'centre' | 'struck')[]): Layer => ({
  shows: (state) => !state.digit && kinds.some((kind) => state[kind] !== 0),
  erased: { ...Object.fromEntries(kinds.map((kind) => [kind, 0])), struck: 0, noteColours: '' },
});

/**
 * Takes off one layer: the mode's own if it is there, else digits, then notes, then colours. With
 * Auto notes the written notes are out of sight, and what is erased in their place is the strikes.
 */
export function withLayerErased(
  board: BoardState,
  cells: readonly Cell[],
  mode: Mode,
  autoNotes = false,
): BoardState {
  const allNotes = autoNotes ? notes('struck') : notes('corner', 'centre');
  const isNoteMode = mode === 'corner' || mode === 'centre';
  const own = isNoteMode
    ? autoNotes
      ? allNotes
      : notes(mode)
    : mode === 'digit'
      ? DIGIT
      : COLOURS;
  for (const { shows, erased } of [own, DIGIT, allNotes, COLOURS]) {
    const showing = cells.filter((cell) => shows(board[cell]));
    if (showing.length > 0) return withCells(board, showing, () => erased);
  }
  return board;
}
