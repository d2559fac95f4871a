import * as v from 'valibot';
import type { BoardText } from '../puzzle/board-text.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Level } from '../puzzle/levels.ts';
import { LARGEST_SIZE } from '../puzzle/rules.ts';
import { DOUBT_REASONS, type PrintDoubt, type Doubt } from '../scan/scan.ts';
import { boardTextFields, checkedAgainstRules, draftRules, MOST_CELLS } from './board-text.ts';
import { bytes, level, text, wholeNumber } from './method.ts';

export const PAPER_STATUSES = [
  'unfinished',
  'faulty',
  'unanswered',
  'questions',
  'mistakes',
  'to-go',
  'correct',
] as const;

/** How a paper puzzle stands. `count` is of its questions, its mistakes or its cells to go. */
export interface PaperStatus {
  readonly kind: (typeof PAPER_STATUSES)[number];
  readonly count: number;
}

export interface PaperId {
  readonly key: string;
  readonly startedAt: number;
}

/** A puzzle that was entered on Solve, as it is kept. */
export interface Paper extends PaperId {
  /** Its rules may be half drawn. */
  readonly board: BoardText;
  readonly doubts: readonly Doubt[];
  readonly printDoubts?: readonly PrintDoubt[];
  /** Null unless the clues have exactly one solution. */
  readonly level: Level | null;
  readonly outcome: PaperStatus;
}

export interface Photo {
  /** A JPEG of the straightened grid, with a margin of PREVIEW_MARGIN cells. */
  readonly image: Uint8Array;
  /** The digits as they were read, before any correction. */
  readonly reading: GridString;
}

export interface PaperWithPhoto extends Paper {
  readonly photo?: Photo;
}

export interface PaperList {
  readonly papers: readonly Paper[];
  readonly total: number;
}

export const LARGEST_PHOTO_BYTES = 195_000;
/** Within the years that have four digits. */
const LATEST = 2.5e14;

export const paperKey = text(64);
export const paperId = v.strictObject({ key: paperKey, startedAt: wholeNumber(0, LATEST) });

const cell = wholeNumber(0, MOST_CELLS - 1);

const staysInGrid = ({ rules, givens }: BoardText): boolean =>
  (rules?.regions ?? givens).length === givens.length &&
  (rules?.cages ?? []).every(({ cells }) => cells.every((cell) => cell < givens.length));

/** A board whose regions and cages may be half drawn, or faulty. */
export const draftBoard: v.GenericSchema<BoardText> = checkedAgainstRules<BoardText>(
  v.pipe(
    v.strictObject({ ...boardTextFields, rules: v.optional(draftRules) }),
    v.check((board) => staysInGrid(board), 'The regions or cages do not fit the board'),
  ),
);

export const doubts: v.GenericSchema<readonly Doubt[]> = v.pipe(
  v.array(v.strictObject({ cell, reason: v.picklist(DOUBT_REASONS) })),
  v.maxLength(MOST_CELLS),
);

const distance = v.pipe(v.number(), v.minValue(-LARGEST_SIZE), v.maxValue(2 * LARGEST_SIZE));
const printDoubtFields = {
  settled: v.boolean(),
  crop: v.object({ left: distance, top: distance, width: distance, height: distance }),
};

export const printDoubts: v.GenericSchema<readonly PrintDoubt[]> = v.pipe(
  v.array(
    v.variant('kind', [
      v.object({
        ...printDoubtFields,
        kind: v.literal('wall'),
        of: v.picklist(['region', 'cage']),
        cells: v.strictTuple([cell, cell]),
        read: v.boolean(),
      }),
      v.object({ ...printDoubtFields, kind: v.literal('sum'), cell, read: wholeNumber(0, 9999) }),
      v.object({
        ...printDoubtFields,
        kind: v.picklist(['diagonals', 'windows']),
        read: v.boolean(),
      }),
    ]),
  ),
  // A cell has a sum, and two walls of each sort.
  v.maxLength(5 * MOST_CELLS),
);

export const paperWithPhoto: v.GenericSchema<PaperWithPhoto> = v.strictObject({
  ...paperId.entries,
  board: draftBoard,
  doubts,
  printDoubts: v.optional(printDoubts),
  level: v.nullable(level),
  outcome: v.strictObject({
    kind: v.picklist(PAPER_STATUSES),
    count: wholeNumber(0, 6 * MOST_CELLS),
  }),
  photo: v.optional(
    v.strictObject({ image: bytes(LARGEST_PHOTO_BYTES), reading: text(MOST_CELLS) }),
  ),
});
