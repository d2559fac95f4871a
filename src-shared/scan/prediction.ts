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
  /** The chances of 1 to 9, supposing that there is a digit. */
  readonly digits: readonly number[];
  /** Log odds that the digit is handwritten, the right way up, and crossed out or written over. */
  readonly handwritten: number;
  readonly upright: number;
  readonly crossed: number;
}

export type Network = (tiles: readonly Tile[]) => Prediction[];
