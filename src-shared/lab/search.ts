import type { Mask } from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import type { Grid, GridString } from '../puzzle/grid.ts';
import type { Seed } from '../random.ts';
import type { Constraint } from './constraints.ts';
import type { AlgorithmId, Heuristic, Order } from './ids.ts';

/** All that decides a run: the same setup gives the same steps on every machine. */
export interface Setup {
  readonly puzzle: GridString;
  readonly algorithm: AlgorithmId;
  /** Those that `heuristics` uses. All three unless given. */
  readonly heuristics?: readonly Heuristic[];
  readonly order: Order;
  readonly seed: Seed;
  /** The run is cut off once it has made this many nodes. */
  readonly budget: number;
}

export type SearchStatus = 'running' | 'solved' | 'impossible' | 'budget';

/** What every algorithm keeps count of. */
export class SearchProgress {
  readonly grid: Grid;
  /** How often each cell has been given a digit. */
  readonly tries = new Float64Array(81);
  status: SearchStatus = 'running';
  steps = 0;
  /** Digits placed without repeating a peer's; for annealing, swaps tried. */
  nodes = 0;
  /** Nodes taken back. */
  backtracks = 0;
  /** The figure that is charted over time: the depth, or for annealing the repeats. */
  metric = 0;

  constructor(grid: Grid) {
    this.grid = grid;
  }
}

/** A step of a depth-first search. */
export interface Placing {
  readonly kind: 'place' | 'take-back';
  readonly cell: Cell;
  readonly digit: Digit;
  /** What the digit was placed for. */
  readonly constraint: Constraint;
  /** How many other options for that constraint are still to be tried. */
  readonly untried: number;
  /** A constraint that this digit leaves with no option, if the algorithm has noticed one. */
  readonly deadEnd?: Constraint;
}

/** One depth of a depth-first search. */
export interface Choice {
  readonly constraint: Constraint;
  /** A bit for each option that is still to be tried. */
  readonly untried: Mask;
  /** Where its digit stands. The deepest choice has placed none yet. */
  readonly cell?: Cell;
}

/** A step of annealing. */
export interface Swap {
  readonly kind: 'swap';
  readonly cells: readonly [Cell, Cell];
  /** How many more repeats the swap makes; negative for fewer. */
  readonly rise: number;
  readonly kept: boolean;
  readonly temperature: number;
  readonly reheated: boolean;
}

/** Before the first step. */
interface Start {
  readonly kind: 'start';
  readonly deadEnd?: Constraint;
  readonly temperature?: number;
}

export type Move = Start | Placing | Swap;

/**
 * An algorithm as a deterministic machine. Its fields are its whole state: numbers, typed arrays,
 * a Random, objects of these, and arrays that never change. That is what lets it be cloned.
 */
export interface Search {
  readonly setup: Setup;
  readonly progress: SearchProgress;
  /** Makes one node or takes one back. Called only while the status is `running`. */
  step(): void;
  /** What the last step did. */
  lastMove(): Move;
  /** The choices from the root of the search tree down, for a search that has a tree. */
  path?(): Choice[];
}
