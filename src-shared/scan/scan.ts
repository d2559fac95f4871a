import type { Mask } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { GridString } from '../puzzle/grid.ts';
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

interface Doubt {
  readonly cell: Cell;
  readonly reason: DoubtReason;
}

interface NotedCell {
  readonly cell: Cell;
  /** The notes that are legible, which may be none. */
  readonly digits: Mask;
}

export interface ScannedGrid {
  /** The printed digits. */
  readonly puzzle: GridString;
  /** The printed and the handwritten digits. */
  readonly attempt: GridString;
  /** The cells that hold pencil notes and no answer, in reading order. They are blank in `attempt`. */
  readonly notes: readonly NotedCell[];
  readonly doubts: readonly Doubt[];
}

export interface ReviewedGrid extends ScannedGrid {
  /** The grid, square and upright, with a margin of PREVIEW_MARGIN cells. */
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
export interface Review {
  readonly photo: Picture;
  readonly grids: readonly ReviewedGrid[];
  readonly page?: Page;
}

export const PREVIEW_MARGIN = 0.125;
