import type { Candidate, Cell, Digit } from '../grid/cells.ts';
import type { House } from '../grid/houses.ts';
import type { TechniqueId } from './techniques.ts';

/** One deduction, as plain data. Its evidence is all that wording and drawing need. */
export interface Step<Kind extends Evidence = Evidence> {
  readonly technique: TechniqueId;
  readonly placements: readonly Candidate[];
  readonly eliminations: readonly Candidate[];
  /** How hard this step is, on Sudoku Explainer's scale. */
  readonly rating: number;
  readonly evidence: Kind;
}

export type Evidence = LastPlace | LastDigit | Intersection | Subset;

/** A digit has one place left in a house. */
export interface LastPlace {
  readonly kind: 'last-place';
  readonly house: House;
  /** Cells that hold the digit, and so keep it out of the house's other blanks. */
  readonly blockers: readonly Cell[];
  /** Blanks of the house that lost the digit to an earlier step instead. */
  readonly ruledOut: readonly Cell[];
}

/** A cell has one digit left. */
export interface LastDigit {
  readonly kind: 'last-digit';
  /** A peer for each digit that the cell can see. */
  readonly blockers: readonly Candidate[];
  /** Digits that it lost to an earlier step instead. */
  readonly ruledOut: readonly Digit[];
}

/** All of a digit's places in the base lie in the cover too. */
export interface Intersection {
  readonly kind: 'intersection';
  readonly digit: Digit;
  readonly base: House;
  readonly cover: House;
  readonly cells: readonly Cell[];
}

/** Some cells of one house, with the candidates that matter in them. */
export interface CellGroup {
  readonly house: House;
  readonly cells: readonly Cell[];
  readonly digits: readonly Digit[];
  readonly candidates: readonly Candidate[];
}

/** As many cells as digits, which belong to each other. */
export interface Subset extends CellGroup {
  readonly kind: 'naked-subset' | 'hidden-subset';
}

export const removal = <Kind extends Evidence>(
  technique: TechniqueId,
  rating: number,
  eliminations: readonly Candidate[],
  evidence: Kind,
): Step<Kind> => ({ technique, placements: [], eliminations, rating, evidence });

export const placement = <Kind extends Evidence>(
  technique: TechniqueId,
  rating: number,
  placed: Candidate,
  evidence: Kind,
): Step<Kind> => ({ technique, placements: [placed], eliminations: [], rating, evidence });
