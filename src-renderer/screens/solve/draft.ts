import type { Action } from '../../../src-shared/editing/actions.ts';
import { changesOf } from '../../../src-shared/editing/changes.ts';
import {
  editToReverse,
  unedited,
  withEdits,
  type Edit,
  type EditedBoard,
} from '../../../src-shared/editing/undo.ts';
import type { PaperId, Photo } from '../../../src-shared/ipc/paper.ts';
import type { SavedDraft } from '../../../src-shared/ipc/solve.ts';
import {
  BLANK,
  changesBetween,
  digitsIn,
  hasAnswers,
  type BoardState,
  type Change,
} from '../../../src-shared/puzzle/board-state.ts';
import { packBoard, unpackBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { filledCount, gridStringOf } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { CLASSIC_RULES, rulesKey, type Rules } from '../../../src-shared/puzzle/rules.ts';
import type { Doubt, PrintDoubt } from '../../../src-shared/scan/scan.ts';
import {
  draftLayoutOf,
  hasDrawing,
  hasFaultyRegions,
  NO_REGION,
  uncagedCells,
} from './draft-rules.ts';

export type Layer = 'regions' | 'cages' | 'clues' | 'answers';

export const isDrawingLayer = (layer: Layer): layer is 'regions' | 'cages' =>
  layer === 'regions' || layer === 'cages';

/** The cage that is being drawn, or given a new sum. */
export interface OpenCage {
  /** In the order in which they were added. */
  readonly cells: readonly Cell[];
  /** What has been typed of its sum, or 0. */
  readonly sum: number;
  /** Cells were added after the sum was typed, so the next digit is the next cage's. */
  readonly sumCameFirst?: boolean;
}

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
  /** As far as they are drawn. `layout` is made from them, and changes with them. */
  readonly rules: Rules;
  readonly layout: Layout;
  /** Regions and cages that were drawn before another kind was chosen. */
  readonly spare: Rules | undefined;
  /** What was on the board before another size was chosen. */
  readonly otherSizes: readonly Opening[];
  readonly openCage: OpenCage | undefined;
  readonly name: string;
  readonly paper: PaperId;
  readonly photo: Photo | undefined;
  readonly doubts: readonly Doubt[];
  readonly printDoubts: readonly PrintDoubt[];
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

/** Digits are typed from the top. Drawing goes on from the first cell that still needs it. */
export function firstCaret(rules: Rules, layer: Layer): Caret {
  if (!isDrawingLayer(layer)) return START;
  const free = layer === 'cages' ? uncagedCells(rules).at(0) : rules.regions?.indexOf(NO_REGION);
  return { cell: Math.max(0, free ?? 0), typed: false };
}

export function firstLayer(rules: Rules, board: BoardState): Layer {
  if (hasFaultyRegions(rules)) return 'regions';
  if (hasAnswers(board) && rules.cages?.length !== 0) return 'answers';
  return rules.cages ? 'cages' : 'clues';
}

function detailsFor(opening: Opening): Details {
  const { board, spare, paper, photo, doubts = [], printDoubts = [], entered } = opening;
  const { rules = CLASSIC_RULES } = board;
  const cells = unpackBoard(board);
  const layer = firstLayer(rules, cells);
  // Typing that was broken off goes on where it stopped.
  const resumes = entered === false && layer === 'clues';
  return {
    rules,
    layout: draftLayoutOf(rules),
    spare,
    otherSizes: [],
    openCage: undefined,
    name: board.name?.slice(0, LONGEST_NAME) ?? '',
    paper: paper ?? { key: crypto.randomUUID(), startedAt: Date.now() },
    photo,
    doubts,
    printDoubts,
    layer,
    caret: resumes
      ? { cell: cells.findLastIndex(({ given }) => given) + 1, typed: true }
      : firstCaret(rules, layer),
    entered: entered ?? false,
  };
}

export function draftOf(opening: Opening): Draft {
  const details = detailsFor(opening);
  return { ...unedited(details.layout, unpackBoard(opening.board)), ...details };
}

export const textOf = ({ rules, layout, board, name }: Draft): BoardText => ({
  ...packBoard(layout, board),
  rules,
  name,
});

export function savedOf(draft: Draft): SavedDraft {
  const { spare, paper, doubts, printDoubts, entered } = draft;
  return { board: textOf(draft), spare, paper, doubts, printDoubts, entered };
}

export const isEmpty = ({ rules, board, photo }: Draft): boolean =>
  !photo && !hasDrawing(rules) && board.every(({ digit, corner }) => !digit && !corner);

/** A Killer's cages are clues too. */
export const hasClues = ({ rules, board }: Draft): boolean =>
  Boolean(rules.cages?.length) || board.some(({ given }) => given);

export const questionCount = ({ doubts, printDoubts }: Draft): number =>
  doubts.length + printDoubts.length;

export const changesDigitOrClue = ({ before, after }: Change): boolean =>
  before.digit !== after.digit || before.given !== after.given;

/** A change to a doubtful cell settles it. */
function withEdit(draft: Draft, edit: Edit, after: Partial<Details>): Draft {
  const { rules, layout, spare, otherSizes, openCage, name, paper, photo } = draft;
  const { doubts, printDoubts, layer, caret, entered } = draft;
  const before: Details = {
    ...{ rules, layout, spare, otherSizes, openCage, name, paper, photo },
    ...{ doubts, printDoubts, layer, caret, entered },
  };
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

/** Other rules of the same size, as one step for Undo. What hints ruled out no longer holds. */
export const withRules = (draft: Draft, rules: Rules, after: Partial<Details> = {}): Draft =>
  withBoard(
    draft,
    draft.board.map((state) => (state.ruledOut ? { ...state, ruledOut: 0 } : state)),
    { rules, layout: draftLayoutOf(rules), openCage: undefined, ...after },
  );

/** Another puzzle altogether. One Undo brings the old one back. */
export const withPuzzle = (draft: Draft, opening: Opening): Draft =>
  withBoard(draft, unpackBoard(opening.board), detailsFor(opening));

/** The board without the answers that are still in doubt, which count as neither right nor wrong. */
export const certainBoard = ({ board, doubts }: Draft): BoardState =>
  doubts.reduce(
    (next, { cell }) => (next[cell].given ? next : next.with(cell, { ...next[cell], digit: 0 })),
    board,
  );

/** A line of digits says nothing of the diagonals or regions that the user has set up. */
export const statesNoRules = (draft: Draft, { rules = CLASSIC_RULES }: BoardText): boolean =>
  rulesKey(rules) === rulesKey({ size: draft.rules.size });

/** A plain grid that holds all the draft's clues and more, taken as the answers to them. */
export function asAttempt(draft: Draft, puzzle: BoardText): BoardText | undefined {
  const theirs = unpackBoard(puzzle);
  const digits = gridStringOf(digitsIn(theirs));
  const own = textOf(draft);
  const isAttempt =
    (statesNoRules(draft, puzzle) ||
      rulesKey(puzzle.rules ?? CLASSIC_RULES) === rulesKey(draft.rules)) &&
    !hasAnswers(theirs) &&
    digits !== own.givens &&
    // With only cages to go by, a grid that is mostly empty is another puzzle.
    (draft.board.some(({ given }) => given) ||
      (hasClues(draft) && filledCount(digitsIn(theirs)) > theirs.length / 2)) &&
    draft.board.every(({ given, digit }, cell) => !given || digit === theirs[cell].digit);
  return isAttempt ? { ...own, digits, revealed: undefined } : undefined;
}
