import type { Tile } from './tiles.ts';

/** The chances of what a cell holds. A digit with notes beside it counts as a digit. */
export interface Content {
  readonly blank: number;
  readonly digit: number;
  readonly notes: number;
}

/** What the network makes of one tile. */
export interface Prediction {
  readonly content: Content;
  /** The chances of each digit from 1, supposing that there is a digit. */
  readonly digits: readonly number[];
  /** Log odds that the digit is handwritten, the right way up, and crossed out or written over. */
  readonly handwritten: number;
  readonly upright: number;
  readonly crossed: number;
}

export type Network = (tiles: readonly Tile[]) => Prediction[];

/** What the number network makes of a cell's top left corner. */
export interface SumPrediction {
  /** Log odds that a cage's sum is printed there. */
  readonly odds: number;
  /** The chances of 0 to 9 in each place. */
  readonly tens: readonly number[];
  readonly ones: readonly number[];
  /** Where it ends, from -1 to 1 across the tile. */
  readonly right: number;
  readonly bottom: number;
}

/** What it makes of a whole cell of a large grid. */
export interface SymbolPrediction {
  /** The chances of: none of these, 0, 10 to 16, and A to G. */
  readonly symbols: readonly number[];
  /** Log odds. */
  readonly handwritten: number;
  readonly upright: number;
}

export interface Networks {
  readonly digits: Network;
  /** For a tile of a side between cells: the log odds of a cage's outline before it, and after it. */
  readonly walls: (tiles: readonly Tile[]) => (readonly number[])[];
  readonly sums: (tiles: readonly Tile[]) => SumPrediction[];
  readonly symbols: (tiles: readonly Tile[]) => SymbolPrediction[];
}
