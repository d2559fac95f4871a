import type { BoardText } from '../puzzle/board-text.ts';
import type { GridString } from '../puzzle/grid.ts';
import { LEVELS, type Level } from '../puzzle/levels.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';

export const PAPER_SIZES = ['a4', 'a5', 'letter'] as const;
export type PaperSize = (typeof PAPER_SIZES)[number];

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];

/** A booklet's puzzles are held in memory, though its pages are not. */
export const MOST_PUZZLES = 10_000;
/** The window draws every page before it prints. */
export const MOST_IN_WINDOW = 1000;
export const MOST_PUPILS = 500;
export const LARGEST_FIRST_NUMBER = 999_999;

export interface PrintedPuzzle extends BoardText {
  readonly level?: Level;
  /** Left out unless there is exactly one. */
  readonly solution?: GridString;
}

/** The Library stores these with a kept booklet, so a later field must be optional. */
export interface PageSettings {
  readonly title: string;
  readonly paper: PaperSize;
  readonly perPage: PerPage;
  readonly levels: boolean;
  readonly answers: boolean;
  readonly largePrint: boolean;
  /** To be cut apart: each puzzle has the title and a line for a name, between cut marks. */
  readonly handouts: boolean;
  readonly firstNumber: number;
  readonly cover: boolean;
  readonly rulesPage: boolean;
  /** The answers must then not start on the back of a puzzle. */
  readonly bothSides: boolean;
  /** For a worksheet, whose pages name and explain it. */
  readonly technique?: TechniqueId;
}

export interface Booklet extends PageSettings {
  readonly puzzles: readonly PrintedPuzzle[];
}

/** Which of a booklet's pages a file has. */
export const PARTS = ['whole', 'puzzles', 'answers'] as const;
export type Part = (typeof PARTS)[number];

const rankOf = ({ level }: PrintedPuzzle): number =>
  level ? LEVELS.indexOf(level) : LEVELS.length;

/** Those of one level keep their order, and those with none come last. */
export const easiestFirst = (puzzles: readonly PrintedPuzzle[]): PrintedPuzzle[] =>
  puzzles.toSorted((a, b) => rankOf(a) - rankOf(b));
