/** What each action does to a board. */
import { Failure } from '../failure.ts';
import {
  answerIn,
  changesBetween,
  COLOUR_COUNT,
  givensIn,
  reversed,
  startingBoard,
  withChanges,
  type BoardState,
  type Change,
} from '../puzzle/board-state.ts';
import { cageAt, combinationsOf } from '../puzzle/cages.ts';
import { hasDigit } from '../puzzle/candidates.ts';
import { symbolOf, type Candidate, type Cell, type Digit } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import { message } from '../text/message.ts';
import type { Action, CombinationStrike, EnterAction, Strike } from './actions.ts';
import { withCombinationToggled } from './combinations.ts';
import { withClues, withColourToggled, withDigit, withLayerErased } from './edits.ts';
import type { HintAction } from './hint.ts';
import {
  liveCandidates,
  withAllNotes,
  withEliminations,
  withNoteColourToggled,
  withNotesRestored,
  withNotesTidied,
  withNoteToggled,
  withoutStrikes,
  withStrikes,
} from './notes.ts';
import { editToReverse, type EditedBoard } from './undo.ts';

interface EditOptions {
  /** A digit that goes in is taken out of its peers' notes. */
  readonly tidyNotes?: boolean;
  /** A digit from a hint or a reveal is marked as revealed, rather than taken as the player's. */
  readonly markRevealed?: boolean;
}

type Subject = Pick<EditedBoard, 'layout' | 'board'>;

function refuseGivens({ layout, board }: Subject, cells: readonly Cell[]): void {
  if (cells.length === 0 || !cells.every((cell) => board[cell].given)) return;
  const [row, column] = [layout.rowOf(cells[0]) + 1, layout.columnOf(cells[0]) + 1];
  throw new Failure(
    'invalid',
    cells.length === 1 ? message('editing.isGiven', { row, column }) : message('editing.areGivens'),
  );
}

function fitsLayout({ cells, size }: Layout, action: Action): boolean {
  const fits = ({ cell, digit }: Candidate): boolean => cell < cells.length && digit <= size;
  switch (action.type) {
    case 'enter':
      return (
        action.cells.every((cell) => cell < cells.length) &&
        action.digit <= (action.mode === 'colour' ? COLOUR_COUNT : size)
      );
    case 'strike':
    case 'colour-note':
      return action.cells.every((cell) => fits({ cell, digit: action.digit }));
    case 'erase':
      return action.cells.every((cell) => cell < cells.length);
    case 'hint':
      return [...action.placements, ...action.eliminations, ...action.restored].every(fits);
    case 'reveal':
      return fits(action);
    case 'set-clues':
      return action.clues.every(fits);
    default:
      return true;
  }
}

function afterDigit(
  subject: Subject,
  cells: readonly Cell[],
  digit: Digit,
  { tidyNotes }: EditOptions,
): BoardState {
  refuseGivens(subject, cells);
  const { layout, board } = subject;
  const changed = cells.filter((cell) => !board[cell].given && board[cell].digit !== digit);
  const next = withDigit(board, changed, digit);
  return tidyNotes && digit ? withNotesTidied(layout, next, changed) : next;
}

function blanksAmong(subject: Subject, cells: readonly Cell[]): Cell[] {
  refuseGivens(subject, cells);
  const blanks = cells.filter((cell) => subject.board[cell].digit === 0);
  if (blanks.length === 0) throw new Failure('invalid', message('editing.notesNeedBlank'));
  return blanks;
}

function afterStrike(subject: Subject, { cells, digit, toggle }: Strike): BoardState {
  const { layout, board } = subject;
  const blanks = blanksAmong(subject, cells);
  const isCandidateOn = (some: BoardState): boolean => {
    const candidates = liveCandidates(layout, some);
    return blanks.some((cell) => hasDigit(candidates[cell], digit));
  };
  if (!toggle || isCandidateOn(board)) return withStrikes(layout, board, blanks, digit);
  const restored = withoutStrikes(board, blanks, digit);
  if (isCandidateOn(restored)) return restored;
  const isSeen = blanks.every((cell) =>
    layout.peers[cell].some((peer) => board[peer].digit === digit),
  );
  const reason = isSeen ? 'editing.noteWouldClash' : 'editing.noteMissesSum';
  throw new Failure('invalid', message(reason, { digit: symbolOf(digit) }));
}

function afterCombinationStrike(
  { layout, board }: Subject,
  { cell, digits }: CombinationStrike,
): BoardState {
  const cage = cageAt(layout.rules, cell);
  if (!cage || !combinationsOf(layout.size, cage.cells.length, cage.sum).includes(digits)) {
    throw new Failure('invalid', message('editing.noSuchCombination'));
  }
  return withCombinationToggled(board, cage, digits);
}

function afterEntry(subject: EditedBoard, entry: EnterAction, options: EditOptions): BoardState {
  const { board } = subject;
  const { mode, cells, digit, toggle } = entry;
  if (mode === 'colour') return withColourToggled(board, cells, digit);
  if (mode === 'digit') {
    const isThere = cells.every((cell) => board[cell].given || board[cell].digit === digit);
    return afterDigit(subject, cells, toggle && isThere ? 0 : digit, options);
  }
  return withNoteToggled(subject, blanksAmong(subject, cells), mode, digit);
}

function afterReveal(
  subject: Subject,
  { cell, digit }: Candidate,
  options: EditOptions,
): BoardState {
  const next = afterDigit(subject, [cell], digit, options);
  if (!options.markRevealed || !digit) return next;
  return next.with(cell, { ...next[cell], revealedOver: answerIn(subject.board[cell]) });
}

const afterHint = (
  { layout, board }: Subject,
  hint: HintAction,
  options: EditOptions,
): BoardState =>
  hint.placements.reduce(
    (next, placement) => afterReveal({ layout, board: next }, placement, options),
    withNotesRestored(withEliminations(board, hint.eliminations), hint.restored),
  );

function boardAfter(edited: EditedBoard, action: Action, options: EditOptions): BoardState {
  const { layout, board } = edited;
  switch (action.type) {
    case 'enter':
      return afterEntry(edited, action, options);
    case 'strike':
      return afterStrike(edited, action);
    case 'strike-combination':
      return afterCombinationStrike(edited, action);
    case 'colour-note': {
      const { cells, digit, colour } = action;
      return withNoteColourToggled(board, blanksAmong(edited, cells), digit, colour);
    }
    case 'hint':
      return afterHint(edited, action, options);
    case 'reveal':
      return afterReveal(edited, action, options);
    case 'erase':
      if (!action.cells.some((cell) => board[cell].colour)) refuseGivens(edited, action.cells);
      return withLayerErased(board, action.cells, action.mode, action.autoNotes);
    case 'fill-notes':
      return withAllNotes(layout, board, action.mode);
    case 'set-clues':
      return withClues(board, action.clues);
    case 'replace':
      return action.board;
    case 'restart':
      return startingBoard(givensIn(board));
    case 'undo':
    case 'redo':
      return withChanges(board, reversed(editToReverse(edited, action.type)?.changes ?? []));
  }
}

/** What an action would change, if anything. One that is not allowed throws a Failure that says why. */
export function changesOf(
  edited: EditedBoard,
  action: Action,
  options: EditOptions = {},
): Change[] {
  if (!fitsLayout(edited.layout, action)) throw new Failure('invalid', message('editing.outside'));
  return changesBetween(edited.board, boardAfter(edited, action, options));
}
