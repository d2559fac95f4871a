import { columnOf, rowOf } from '../classic/cells.ts';
import { Failure } from '../failure.ts';
import { lastSoundPosition, type Game } from '../game/game.ts';
import type { Help, Move } from '../game/record.ts';
import {
  changesBetween,
  reversed,
  startingBoard,
  withChanges,
  type BoardState,
} from '../puzzle/board-state.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import { message } from '../text/message.ts';
import {
  withAllNotes,
  withColourToggled,
  withDigit,
  withEliminations,
  withLayerErased,
  withNotesRestored,
  withNoteToggled,
  type Mode,
  type NoteMode,
} from './edits.ts';

interface Entry {
  readonly type: 'enter';
  readonly mode: Mode;
  readonly cells: readonly Cell[];
  readonly digit: Digit;
  /** A digit that is already there comes out. Notes and colours always do. */
  readonly toggle?: boolean;
}

/** A hint, applied. A placement of 0 takes a wrong digit out. */
interface AppliedHint {
  readonly type: 'hint';
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
  readonly restored: readonly Candidate[];
}

/** What the player asks for. Only its effect, a Move, is saved. */
export type Action =
  | Entry
  | AppliedHint
  | { readonly type: 'erase'; readonly mode: Mode; readonly cells: readonly Cell[] }
  | { readonly type: 'fill-notes'; readonly mode: NoteMode }
  | { readonly type: 'reveal'; readonly cell: Cell }
  | { readonly type: 'undo' | 'redo' | 'restart' | 'rewind' };

const isGiven = (game: Game, cell: Cell): boolean => game.givens[cell] !== '.';

function refuseGivens(game: Game, cells: readonly Cell[]): void {
  if (cells.length === 0 || !cells.every((cell) => isGiven(game, cell))) return;
  const [cell] = cells;
  throw new Failure(
    'invalid',
    cells.length === 1
      ? message('editing.isGiven', { row: rowOf(cell) + 1, column: columnOf(cell) + 1 })
      : message('editing.areGivens'),
  );
}

function afterEntry(game: Game, entry: Entry, tidyNotes: boolean): BoardState {
  const { position } = game;
  const { mode, cells, digit } = entry;
  if (mode === 'colour') return withColourToggled(position, cells, digit);
  refuseGivens(game, cells);
  if (mode === 'digit') {
    const own = cells.filter((cell) => !isGiven(game, cell));
    const comesOut = entry.toggle && own.every((cell) => position[cell].digit === digit);
    return comesOut
      ? withDigit(position, own, 0, false)
      : withDigit(position, own, digit, tidyNotes);
  }
  const blanks = cells.filter((cell) => position[cell].digit === 0);
  if (blanks.length === 0) throw new Failure('invalid', message('editing.notesNeedBlank'));
  return withNoteToggled(position, blanks, mode, digit);
}

function afterHint(game: Game, hint: AppliedHint, tidyNotes: boolean): BoardState {
  let position = withNotesRestored(
    withEliminations(game.position, hint.eliminations),
    hint.restored,
  );
  for (const { cell, digit } of hint.placements) {
    refuseGivens(game, [cell]);
    position = withDigit(position, [cell], digit, tidyNotes && digit !== 0);
  }
  return position;
}

function positionAfter(game: Game, action: Action, tidyNotes: boolean): BoardState {
  const { position } = game;
  switch (action.type) {
    case 'enter':
      return afterEntry(game, action, tidyNotes);
    case 'hint':
      return afterHint(game, action, tidyNotes);
    case 'erase':
      if (!action.cells.some((cell) => position[cell].colour)) refuseGivens(game, action.cells);
      return withLayerErased(position, action.cells, action.mode, (cell) => isGiven(game, cell));
    case 'fill-notes':
      return withAllNotes(position, action.mode);
    case 'reveal':
      refuseGivens(game, [action.cell]);
      return withDigit(position, [action.cell], Number(game.solution[action.cell]), tidyNotes);
    case 'undo':
      return withChanges(position, reversed(game.done.at(-1)?.changes ?? []));
    case 'redo':
      return withChanges(position, game.undone.at(-1)?.changes ?? []);
    case 'restart':
      return startingBoard(game.givens);
    case 'rewind':
      return lastSoundPosition(game);
  }
}

/**
 * The move that an action makes, or nothing where it changes nothing. One that the rules forbid
 * throws a Failure that says why.
 */
export function moveOf(
  game: Game,
  action: Action,
  { atMs, tidyNotes }: { atMs: number; tidyNotes: boolean },
): Move | undefined {
  const changes = changesBetween(game.position, positionAfter(game, action, tidyNotes));
  const kind = action.type === 'enter' ? action.mode : action.type;
  return changes.length > 0 ? { kind, atMs, changes } : undefined;
}

/** A rewind is help even when it moves nothing: it has told the player that all is right. */
export const helpIn = ({ type }: Action): Help | undefined =>
  type === 'hint' || type === 'reveal' || type === 'rewind' ? type : undefined;
