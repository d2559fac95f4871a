import * as v from 'valibot';
import type { BoardText } from '../puzzle/board-text.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Level } from '../puzzle/levels.ts';
import { DOUBT_REASONS, type DoubtReason } from '../scan/scan.ts';
import { boardText, MOST_CELLS } from './board-text.ts';
import { bytes, level, text, wholeNumber } from './method.ts';

/** A cell of a photo that the reader is unsure of, and that the user has not yet settled. */
export interface Doubt {
  readonly cell: Cell;
  readonly reason: DoubtReason;
}

export const OUTCOMES = [
  'unfinished',
  'faulty',
  'unanswered',
  'questions',
  'mistakes',
  'to-go',
  'correct',
] as const;

/** How a paper puzzle stands. `count` is of its questions, its mistakes or its cells to go. */
export interface Outcome {
  readonly kind: (typeof OUTCOMES)[number];
  readonly count: number;
}

export interface PaperId {
  readonly key: string;
  readonly startedAt: number;
}

/** A puzzle that was entered on Solve, as it is kept. */
export interface Paper extends PaperId {
  readonly board: BoardText;
  readonly doubts: readonly Doubt[];
  /** Null unless the clues have exactly one solution. */
  readonly level: Level | null;
  readonly outcome: Outcome;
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

export const doubts: v.GenericSchema<readonly Doubt[]> = v.pipe(
  v.array(
    v.strictObject({ cell: wholeNumber(0, MOST_CELLS - 1), reason: v.picklist(DOUBT_REASONS) }),
  ),
  v.maxLength(MOST_CELLS),
);

export const paperWithPhoto: v.GenericSchema<PaperWithPhoto> = v.strictObject({
  ...paperId.entries,
  board: boardText,
  doubts,
  level: v.nullable(level),
  outcome: v.strictObject({ kind: v.picklist(OUTCOMES), count: wholeNumber(0, MOST_CELLS) }),
  photo: v.optional(
    v.strictObject({ image: bytes(LARGEST_PHOTO_BYTES), reading: text(MOST_CELLS) }),
  ),
});
