import { CELLS, columnOf, rowOf, type Cell } from '../grid/cells.ts';
import { inkOf, type Ink } from './ink.ts';
import { pointAt, turned, type Mesh } from './mesh.ts';
import { isInside, type Picture, type Pyramid } from './picture.ts';
import { mean, placeOfMost, range, sum } from './statistics.ts';
import { cutTiles, inkIn, TILE_PIXELS, turnedTile, windowOf, type Tile } from './tiles.ts';

/** What the network makes of one tile. */
export interface Guess {
  /** The chances of a blank, and of 1 to 9. */
  readonly chances: readonly number[];
  /** Log odds that the digit is handwritten, and that it is the right way up. */
  readonly handwritten: number;
  readonly upright: number;
}

export type Network = (tiles: readonly Tile[]) => Guess[];

/** All that the picture says about one cell, before any thought of Sudoku. */
export interface Sighting {
  readonly chances: readonly number[];
  readonly handwritten: number;
  readonly ink: Ink;
  /** Part of the cell lies outside the picture. */
  readonly cutOff: boolean;
}

const TURN_WITNESSES = 14;
const SURE = 0.97;
const SECOND_LOOKS = 20;
const SHIFT = 2;
const SHIFTS = [
  [-SHIFT, -SHIFT / 2],
  [SHIFT / 2, -SHIFT],
  [SHIFT, SHIFT / 2],
  [-SHIFT / 2, SHIFT],
];

/** The mesh turned so that its digits stand upright. */
export function upright(pyramid: Pyramid, mesh: Mesh, network: Network): Mesh {
  const witnesses = cutTiles(pyramid, mesh)
    .map((tile) => ({ tile, ink: inkIn(tile) }))
    .sort((a, b) => b.ink - a.ink)
    .slice(0, TURN_WITNESSES);
  const votes = range(4).map((turns) => {
    const guesses = network(witnesses.map(({ tile }) => turnedTile(tile, turns)));
    const odds = guesses.map(
      (guess) => (1 - guess.chances[0]) * Math.max(-5, Math.min(5, guess.upright)),
    );
    // With no digits to go by, the grid stays as it lies.
    return sum(odds) + (turns === 0 ? 2 : 0);
  });
  return turned(mesh, placeOfMost(votes));
}

const averaged = (guesses: readonly Guess[]): Guess => ({
  chances: range(10).map((digit) => mean(guesses.map(({ chances }) => chances[digit]))),
  handwritten: mean(guesses.map(({ handwritten }) => handwritten)),
  upright: mean(guesses.map(({ upright }) => upright)),
});

const isCutOff = (picture: Picture, mesh: Mesh, cell: Cell): boolean =>
  [0.25, 0.75].some((across) =>
    [0.25, 0.75].some(
      (down) => !isInside(picture, pointAt(mesh, columnOf(cell) + across, rowOf(cell) + down)),
    ),
  );

export function sightingsOf(
  picture: Picture,
  pyramid: Pyramid,
  mesh: Mesh,
  network: Network,
): Sighting[] {
  const tiles = cutTiles(pyramid, mesh, TILE_PIXELS + 2 * SHIFT);
  const guesses = network(tiles.map((tile) => windowOf(tile, 0, 0)));
  const sureness = guesses.map(({ chances }) => Math.max(...chances));
  const unsure = CELLS.filter((cell) => sureness[cell] < SURE).sort(
    (a, b) => sureness[a] - sureness[b],
  );
  for (const cell of unsure.slice(0, SECOND_LOOKS)) {
    const looks = network(SHIFTS.map(([right, down]) => windowOf(tiles[cell], right, down)));
    guesses[cell] = averaged([guesses[cell], ...looks]);
  }
  return guesses.map(({ chances, handwritten }, cell) => ({
    chances,
    handwritten,
    ink: inkOf(picture, mesh, cell),
    cutOff: isCutOff(picture, mesh, cell),
  }));
}
