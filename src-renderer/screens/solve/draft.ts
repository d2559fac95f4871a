import { changesOf, type Action } from '../../../src-shared/editing/actions.ts';
import {
  editToReverse,
  unedited,
  withEdits,
  type Edit,
  type EditedBoard,
} from '../../../src-shared/editing/undo.ts';
import type { Doubt, PaperId, Photo } from '../../../src-shared/ipc/paper.ts';
import type { SavedDraft } from '../../../src-shared/ipc/solve.ts';
import {
  BLANK,
  changesBetween,
  digitsIn,
  hasAnswers,
  type BoardState,
  type Change,
} from '../../../src-shared/puzzle/board-state.ts';
import {
  layoutFor,
  packBoard,
  unpackBoard,
  type BoardText,
} from '../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';

export type Layer = 'clues' | 'answers';

/** Where the next key lands. */
export interface Caret {
  /** One past the last cell, once that has been typed. */
  readonly cell: Cell;
  /** Whether typing brought it here, rather than a click or an arrow. */
  readonly typed: boolean;
  /** The last key finished a row, so Enter has nothing left to do. */
  readonly rowEnded?: boolean;
  /** Whether the clues are typed along with the answers. Unknown until the first clue is met. */
  readonly copying?: boolean;
}

/** What Undo restores besides the cells. */
export interface Details {
  readonly layout: Layout;
  readonly name: string;
  readonly paper: PaperId;
  readonly photo: Photo | undefined;
  readonly doubts: readonly Doubt[];
  readonly layer: Layer;
  readonly caret: Caret;
  /** False while somebody is still typing. */
  readonly entered: boolean;
}

interface DraftEdit extends Edit {
  readonly before: Details;
}

/** What is on the Solve screen, with its undo history. */
export interface Draft extends EditedBoard<DraftEdit>, Details {}

/** A puzzle to put on the board. Without a `paper`, it is a new one. */
export interface Opening extends SavedDraft {
  readonly photo?: Photo;
}

export const START: Caret = { cell: 0, typed: true };
const LONGEST_NAME = 300;

function detailsFor({ board, paper, photo, doubts = [], entered }: Opening): Details {
  const cells = unpackBoard(board);
  const layer = hasAnswers(cells) ? 'answers' : 'clues';
  // Typing that was broken off goes on where it stopped.
  const resumes = entered === false && layer === 'clues';
  return {
    layout: layoutFor(board),
    name: board.name?.slice(0, LONGEST_NAME) ?? '',
    paper: paper ?? { key: crypto.randomUUID(), startedAt: Date.now() },
    photo,
    doubts,
    layer,
    caret: resumes ? { cell: cells.findLastIndex(({ given }) => given) + 1, typed: true } : START,
    entered: entered ?? false,
  };
}

export const draftOf = (opening: Opening): Draft => ({
  ...unedited(layoutFor(opening.board), unpackBoard(opening.board)),
  ...detailsFor(opening),
});

export const textOf = ({ layout, board, name }: Draft): BoardText => ({
  ...packBoard(layout, board),
  name,
});

export const isEmpty = ({ board, photo }: Draft): boolean =>
  !photo && board.every(({ digit, corner }) => !digit && !corner);

export const changesDigitOrClue = ({ before, after }: Change): boolean =>
  before.digit !== after.digit || before.given !== after.given;

/** A change to a doubtful cell settles it. */
function withEdit(draft: Draft, edit: Edit, after: Partial<Details>): Draft {
  const { layout, name, paper, photo, doubts, layer, caret, entered } = draft;
  const before = { layout, name, paper, photo, doubts, layer, caret, entered };
  const changed = new Set(edit.changes.filter(changesDigitOrClue).map(({ cell }) => cell));
  const next = {
    ...draft,
    ...withEdits(draft, [{ ...edit, before }]),
    doubts: doubts.filter(({ cell }) => !changed.has(cell)),
    ...after,
  };
  // Another puzzle may be of another size.
  return { ...next, board: next.layout.cells.map((cell) => next.board[cell] ?? BLANK) };
}

export function afterAction(draft: Draft, action: Action): Draft {
  const edit = { kind: action.type, changes: changesOf(draft, action, { markRevealed: true }) };
  if (action.type === 'undo' || action.type === 'redo') {
    const { before } = editToReverse(draft, action.type) ?? {};
    return before ? withEdit(draft, edit, before) : draft;
  }
  return edit.changes.length > 0 ? withEdit(draft, edit, {}) : draft;
}

/** Any change to the cells and the details, as one step for Undo. */
export const withBoard = (draft: Draft, board: BoardState, after: Partial<Details> = {}): Draft =>
  withEdit(draft, { kind: 'replace', changes: changesBetween(draft.board, board) }, after);

/** Another puzzle altogether. One Undo brings the old one back. */
export const withPuzzle = (draft: Draft, opening: Opening): Draft =>
  withBoard(draft, unpackBoard(opening.board), detailsFor(opening));

/** The board without the answers that are still in doubt, which count as neither right nor wrong. */
export const certainBoard = ({ board, doubts }: Draft): BoardState =>
  doubts.reduce(
    (next, { cell }) => (next[cell].given ? next : next.with(cell, { ...next[cell], digit: 0 })),
    board,
  );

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
