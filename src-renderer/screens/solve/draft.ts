import { changesOf, type Action } from '../../../src-shared/editing/actions.ts';
import {
  editToReverse,
  unedited,
  withEdits,
  type Edit,
  type EditedBoard,
} from '../../../src-shared/editing/undo.ts';
import type { SavedDraft } from '../../../src-shared/ipc/solve.ts';
import { BLANK, digitsIn, givensIn, hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
import {
  layoutFor,
  packBoard,
  unpackBoard,
  type BoardText,
} from '../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { gridStringOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';

/** Where the next key lands. */
interface Caret {
  /** One past the last cell, once that has been typed. */
  readonly cell: Cell;
  /** Whether typing brought it here, rather than a click or an arrow. */
  readonly typed: boolean;
}

/** What Undo restores besides the cells. */
interface Details {
  readonly layout: Layout;
  readonly name: string;
  readonly solutionSeen: boolean;
  readonly caret: Caret;
}

interface DraftEdit extends Edit {
  readonly before: Details;
}

/** What is on the Solve screen, with its undo history. */
export interface Draft extends EditedBoard<DraftEdit>, Details {
  /** Clues whose solution has been shown. Undo cannot take that back. */
  readonly seenClues: readonly GridString[];
}

const START: Caret = { cell: 0, typed: false };
const LONGEST_NAME = 300;

export const draftOf = ({ board, solutionSeen }: SavedDraft): Draft => ({
  ...unedited(layoutFor(board), unpackBoard(board)),
  name: board.name ?? '',
  solutionSeen,
  caret: START,
  seenClues: [],
});

export const textOf = ({ layout, board, name }: Draft): BoardText => ({
  ...packBoard(layout, board),
  name,
});

function withEdit(draft: Draft, edit: Edit, after: Partial<Details>): Draft {
  const { layout, name, solutionSeen, caret } = draft;
  const before = { layout, name, solutionSeen, caret };
  const next = { ...draft, ...withEdits(draft, [{ ...edit, before }]), ...after };
  // Another puzzle may be of another size.
  return { ...next, board: next.layout.cells.map((cell) => next.board[cell] ?? BLANK) };
}

const editOf = (draft: Draft, action: Action): Edit => ({
  kind: action.type,
  changes: changesOf(draft, action, { markRevealed: true }),
});

function afterUndoOrRedo(draft: Draft, type: 'undo' | 'redo'): Draft {
  const { before } = editToReverse(draft, type) ?? {};
  if (!before) return draft;
  const next = withEdit(draft, editOf(draft, { type }), before);
  return next.seenClues.includes(givensIn(next.board)) ? { ...next, solutionSeen: true } : next;
}

export function afterAction(draft: Draft, action: Action): Draft {
  if (action.type === 'undo' || action.type === 'redo') return afterUndoOrRedo(draft, action.type);
  const edit = editOf(draft, action);
  return edit.changes.length > 0 ? withEdit(draft, edit, {}) : draft;
}

/** Another puzzle altogether. One Undo brings the old one back. */
export const withPuzzle = (draft: Draft, puzzle: BoardText): Draft =>
  withEdit(draft, editOf(draft, { type: 'replace', board: unpackBoard(puzzle) }), {
    layout: layoutFor(puzzle),
    name: puzzle.name?.slice(0, LONGEST_NAME) ?? '',
    solutionSeen: draft.solutionSeen && puzzle.givens === givensIn(draft.board),
    caret: START,
  });

export const withSolutionSeen = (draft: Draft): Draft =>
  draft.solutionSeen
    ? draft
    : { ...draft, solutionSeen: true, seenClues: [...draft.seenClues, givensIn(draft.board)] };

/** A plain grid that holds all the draft's clues and more, taken as the answers to them. */
export function asAttempt(draft: Draft, puzzle: BoardText): BoardText | undefined {
  const theirs = unpackBoard(puzzle);
  const digits = gridStringOf(digitsIn(theirs));
  const own = textOf(draft);
  const isAttempt =
    layoutFor(puzzle) === draft.layout &&
    !hasAnswers(theirs) &&
    digits !== own.givens &&
    draft.board.some(({ given }) => given) &&
    draft.board.every(({ given, digit }, cell) => !given || digit === theirs[cell].digit);
  return isAttempt ? { ...own, digits, revealed: undefined } : undefined;
}
