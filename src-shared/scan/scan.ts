import type { Mask } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Rules } from '../puzzle/rules.ts';
import type { Quad } from './geometry.ts';
import type { Picture } from './picture.ts';

/**
 * Why a cell needs checking. `digit`: it is hard to read. `layer`: it could be print or handwriting.
 * `corrected`: the rules chose this clue over a likelier reading. `clash`: this clue repeats another.
 * `notes`: it could be an answer or pencil notes. `faint`: it could be an answer, or a trace of one
 * that was rubbed out. `crossed`: a digit is crossed out or written over.
 */
export const DOUBT_REASONS = [
  'digit',
  'layer',
  'corrected',
  'clash',
  'notes',
  'faint',
  'crossed',
] as const;

export type DoubtReason = (typeof DOUBT_REASONS)[number];

/** A cell that the reader is unsure of. */
export interface Doubt {
  readonly cell: Cell;
  readonly reason: DoubtReason;
}

interface NotedCell {
  readonly cell: Cell;
  /** The notes that are legible, which may be none. */
  readonly digits: Mask;
}

/** A part of the grid, in cells from its top left corner. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Something printed, other than a clue, that needs checking. */
export type PrintDoubt = {
  /** Whether Sudoku's rules decided it. If not, it stands as it was read, and was hard to read. */
  readonly settled: boolean;
  readonly crop: Crop;
} & (
  | {
      readonly kind: 'wall';
      readonly of: 'region' | 'cage';
      /** The cell above or to the left, then its neighbour. */
      readonly cells: readonly [Cell, Cell];
      /** Whether the picture seemed to show a wall. The grid's `rules` have the outcome. */
      readonly read: boolean;
    }
  | {
      readonly kind: 'sum';
      /** The cell of the cage in which its sum is printed. */
      readonly cell: Cell;
      /** The sum that the picture seemed to show, or 0 for none. */
      readonly read: number;
    }
  | { readonly kind: 'diagonals' | 'windows'; readonly read: boolean }
);

export interface ScannedGrid {
  /**
   * The size and kind that the picture shows. Where it is too unclear they have `rulesProblems`: a
   * region of the wrong size, a cell in none, or a cage whose sum is 0 or out of its reach.
   */
  readonly rules: Rules;
  /** The printed digits. */
  readonly puzzle: GridString;
  /** The printed and the handwritten digits. */
  readonly attempt: GridString;
  /** The cells that hold pencil notes and no answer, in reading order. They are blank in `attempt`. */
  readonly notes: readonly NotedCell[];
  readonly doubts: readonly Doubt[];
  readonly printDoubts: readonly PrintDoubt[];
}

export interface ReviewedGrid extends ScannedGrid {
  /** The grid, square and upright, with a margin of PREVIEW_MARGIN cells on each side. */
  readonly straightened: Picture;
  /** As shares of the photo's width and height. */
  readonly corners: Quad;
}

/** A page of a PDF, counted from 1. */
export interface Page {
  readonly number: number;
  readonly count: number;
}

/** What the review shows. The likeliest grid comes first, and there may be none. */
export interface PhotoReview {
  readonly photo: Picture;
  readonly grids: readonly ReviewedGrid[];
  readonly page?: Page;
}

export const PREVIEW_MARGIN = 0.125;
