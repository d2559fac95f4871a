import type { BoardText } from '../puzzle/board-text.ts';
import type { GridString } from '../puzzle/grid.ts';
import type { Level } from '../puzzle/levels.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];

/** A booklet is put together in memory. */
export const MOST_PUZZLES = 10_000;
/** The window draws every page before it prints. */
export const MOST_IN_WINDOW = 1000;
export const MOST_PUPILS = 500;

export interface PrintedPuzzle extends BoardText {
  readonly level?: Level;
  /** Left out unless there is exactly one. */
  readonly solution?: GridString;
}

export interface PageSettings {
  readonly title: string;
  readonly paper: Paper;
  readonly perPage: PerPage;
  readonly levels: boolean;
  readonly answers: boolean;
  readonly largePrint: boolean;
  /** A line for a pupil's name above each puzzle. */
  readonly nameLines: boolean;
}

export interface Booklet extends PageSettings {
  readonly puzzles: readonly PrintedPuzzle[];
}
