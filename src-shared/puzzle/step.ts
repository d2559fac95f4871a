import type { Candidate, Cell, Digit } from './cells.ts';
import type { House } from './layout.ts';
import type { LinkEnd } from './marks.ts';
import type { KnownSum, SumEvidence } from './sum-evidence.ts';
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

export type Evidence =
  | LastPlace
  | LastDigit
  | Intersection
  | Subset
  | Leftovers
  | SumEvidence
  | Fish
  | Chain
  | Colouring
  | Wing
  | Rectangle
  | Bug
  | AlmostLocked
  | SueDeCoq
  | Forcing;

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

/** As many lines as regions. The cells that they do not share hold the same digits on each side. */
export interface Leftovers {
  readonly kind: 'leftovers';
  readonly lines: readonly House[];
  /** In the lines, but not the regions. */
  readonly innies: readonly Cell[];
  /** In the regions, but not the lines. */
  readonly outies: readonly Cell[];
}

/** A digit's places in the base lines lie in as many cover lines, but for any fins. */
export interface Fish {
  readonly kind: 'fish';
  readonly digit: Digit;
  readonly bases: readonly House[];
  readonly covers: readonly House[];
  readonly cells: readonly Cell[];
  readonly fins: readonly Cell[];
}

/** If `from` is false, `to` is true. */
export interface StrongLink {
  readonly from: LinkEnd;
  readonly to: LinkEnd;
  /** The house where the digit has no other place; null for a cell that has no other digit. */
  readonly house: House | null;
}

/** Each link's `to` rules out the next one's `from`, so one end of the chain is true. */
export interface Chain {
  readonly kind: 'chain';
  readonly links: readonly StrongLink[];
  /** The last `to` rules out the first `from` too. */
  readonly loop: boolean;
}

/** A digit fills all the cells of one colour and none of the other. */
export interface Colouring {
  readonly kind: 'colouring';
  readonly digit: Digit;
  readonly colours: readonly [readonly Cell[], readonly Cell[]];
  readonly links: readonly StrongLink[];
  /** Two cells of the second colour that see each other, if there are such. */
  readonly clash: readonly [Cell, Cell] | null;
}

/** Whatever the pivot holds, it or a pincer holds the digit. */
export interface Wing {
  readonly kind: 'wing';
  readonly digit: Digit;
  readonly pivot: Cell;
  /** Each pincer with its other digit, which it shares with the pivot. */
  readonly pincers: readonly [Candidate, Candidate];
}

/** Corners that must not all hold the pair, as its digits could then swap for a second solution. */
export interface Rectangle {
  readonly kind: 'rectangle';
  readonly corners: readonly Cell[];
  readonly pair: readonly Digit[];
  /** The corners' candidates, in the pair and outside it. */
  readonly candidates: readonly Candidate[];
  /** Whether every corner still has both digits of the pair. */
  readonly whole: boolean;
  /** Type 3: the cells that form a subset with the corners' other digits. */
  readonly subset?: CellGroup;
  /** Types 4 and 6, and hidden: houses where one of the pair can only go in a corner. */
  readonly confined?: { readonly digit: Digit; readonly houses: readonly House[] };
}

/** But for its spare candidates, every blank has two digits and every digit two places a house. */
export interface Bug {
  readonly kind: 'bug';
  readonly spares: readonly Candidate[];
}

/** Sets with one digit more than they have cells, in a row. */
export interface AlmostLocked {
  readonly kind: 'almost-locked';
  readonly sets: readonly CellGroup[];
  /** The digit that each set and the next cannot both hold. Two sets may have two such digits. */
  readonly joints: readonly Digit[];
}

/** Cells where a line crosses a box, with partners in each, that use up all their digits. */
export interface SueDeCoq {
  readonly kind: 'sue-de-coq';
  readonly crossing: CellGroup;
  readonly line: CellGroup;
  readonly box: CellGroup;
}

/** That a cell holds a digit, or that it does not. */
export interface Fact extends Candidate {
  readonly holds: boolean;
}

export interface Inference extends Fact {
  /** The earlier facts that it follows from. A supposition has none. */
  readonly causes: readonly Fact[];
  /** The house where this is the digit's last place, if that is why it holds. */
  readonly house?: House;
  /** The sum that could not be made otherwise, if that is the reason. */
  readonly sum?: KnownSum;
  /** Where the opposite leads, if that is why it does not. */
  readonly refutation?: Branch;
}

/** A supposition and what follows from it, in order. */
export type Branch = readonly Inference[];

/** Either one branch that ends by contradicting itself, or a branch a case, all ending alike. */
export interface Forcing {
  readonly kind: 'forcing';
  readonly branches: readonly Branch[];
  /** Where the cases are a digit's places in a house, that house. */
  readonly house?: House;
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
