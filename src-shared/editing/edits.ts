import { PEERS } from '../classic/houses.ts';
import { digitsIn, type BoardState, type CellState } from '../puzzle/board-state.ts';
import { bitOf, candidatesOf, hasDigit } from '../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import { CLASSIC } from '../puzzle/layout.ts';

export const MODES = ['digit', 'corner', 'centre', 'colour'] as const;
/** What a press of 1 to 9 writes. Each is also the name of that part of a cell. */
export type Mode = (typeof MODES)[number];
export type NoteMode = 'corner' | 'centre';

function edited(
  position: BoardState,
  cells: readonly Cell[],
  edit: (state: CellState, cell: Cell) => Partial<CellState>,
): BoardState {
  const next = [...position];
  for (const cell of cells) next[cell] = { ...position[cell], ...edit(position[cell], cell) };
  return next;
}

const withoutNote = (position: BoardState, cells: readonly Cell[], digit: Digit): BoardState =>
  edited(position, cells, ({ corner, centre }) => ({
    corner: corner & ~bitOf(digit),
    centre: centre & ~bitOf(digit),
  }));

/** A digit that repeats is most likely a slip of the finger, so it tidies nothing. */
export function withDigit(
  position: BoardState,
  cells: readonly Cell[],
  digit: Digit,
  tidyNotes: boolean,
): BoardState {
  const next = edited(position, cells, () => ({ digit }));
  if (!tidyNotes) return next;
  const peers = cells
    .filter((cell) => position[cell].digit !== digit)
    .filter((cell) => PEERS[cell].every((peer) => next[peer].digit !== digit))
    .flatMap((cell) => PEERS[cell]);
  return withoutNote(next, peers, digit);
}

/** Adds the note to every cell, or takes it away if they all have it. */
export function withNoteToggled(
  position: BoardState,
  cells: readonly Cell[],
  mode: NoteMode,
  digit: Digit,
): BoardState {
  const everywhere = cells.every((cell) => hasDigit(position[cell][mode], digit));
  return edited(position, cells, (state) => ({
    [mode]: everywhere ? state[mode] & ~bitOf(digit) : state[mode] | bitOf(digit),
  }));
}

export function withColourToggled(
  position: BoardState,
  cells: readonly Cell[],
  colour: number,
): BoardState {
  const everywhere = cells.every((cell) => position[cell].colour === colour);
  return edited(position, cells, () => ({ colour: everywhere ? 0 : colour }));
}

/** Takes off one layer: the mode's own if it is there, else digits, then notes, then colours. */
export function withLayerErased(
  position: BoardState,
  cells: readonly Cell[],
  mode: Mode,
  isGiven: (cell: Cell) => boolean,
): BoardState {
  const shows = (cell: Cell, part: Mode): boolean => {
    if (position[cell][part] === 0) return false;
    if (part === 'colour') return true;
    return part === 'digit' ? !isGiven(cell) : position[cell].digit === 0;
  };
  const layers: Mode[][] = [[mode], ['digit'], ['corner', 'centre'], ['colour']];
  const layer = layers.find((parts) => parts.some((part) => cells.some((c) => shows(c, part))));
  return edited(position, cells, (_, cell) =>
    Object.fromEntries((layer ?? []).filter((part) => shows(cell, part)).map((part) => [part, 0])),
  );
}

/** Writes in each blank the digits that no peer holds and no hint has ruled out. */
export function withAllNotes(position: BoardState, mode: NoteMode): BoardState {
  const candidates = candidatesOf(CLASSIC, digitsIn(position));
  return position.map((state, cell) =>
    state.digit ? state : { ...state, [mode]: candidates[cell] & ~state.ruledOut },
  );
}

export const withEliminations = (position: BoardState, out: readonly Candidate[]): BoardState =>
  out.reduce(
    (next, { cell, digit }) =>
      edited(withoutNote(next, [cell], digit), [cell], ({ ruledOut }) => ({
        ruledOut: ruledOut | bitOf(digit),
      })),
    position,
  );

/** Puts notes back, among the centre notes where a cell has some and else in its corners. */
export const withNotesRestored = (position: BoardState, notes: readonly Candidate[]): BoardState =>
  notes.reduce(
    (next, { cell, digit }) =>
      edited(next, [cell], ({ corner, centre }) =>
        centre ? { centre: centre | bitOf(digit) } : { corner: corner | bitOf(digit) },
      ),
    position,
  );
