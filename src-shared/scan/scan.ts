import type { Cell } from '../puzzle/cells.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Quad } from './geometry.ts';
import type { Picture } from './picture.ts';

/**
 * Why a cell wants a look. `digit`: it is hard to read. `layer`: it could be print or handwriting.
 * `settled`: the rules chose this clue over a likelier reading. `clash`: this clue repeats another.
 */
export type Reason = 'digit' | 'layer' | 'settled' | 'clash';

interface Doubt {
  readonly cell: Cell;
  readonly reason: Reason;
}

export interface Reading {
  /** The printed digits. */
  readonly puzzle: GridString;
  /** The printed and the handwritten digits. */
  readonly attempt: GridString;
  readonly doubts: readonly Doubt[];
}

export interface ReviewedGrid extends Reading {
  /** The grid, square and upright, with a margin of PREVIEW_MARGIN cells. */
  readonly straightened: Picture;
  /** As shares of the photo's width and height. */
  readonly corners: Quad;
}

/** What the review shows. The likeliest grid comes first, and there may be none. */
export interface Review {
  readonly photo: Picture;
  readonly grids: readonly ReviewedGrid[];
}

export const PREVIEW_MARGIN = 0.125;
