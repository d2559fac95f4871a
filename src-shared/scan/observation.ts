import { CELLS, columnOf, DIGITS, rowOf } from '../classic/cells.ts';
import type { Cell } from '../puzzle/cells.ts';
import { inkOf, type Ink } from './ink.ts';
import { pointAt, turned, type Mesh } from './mesh.ts';
import { isInside, type Picture, type Pyramid } from './picture.ts';
import { mean, median, placeOfMost, range, sum } from './statistics.ts';
import {
  inkExtent,
  closeView,
  cutMiddle,
  cutTile,
  inkIn,
  shapeOf,
  turnedTile,
  WHOLE_CELL,
  type Tile,
  type View,
} from './tiles.ts';

/** What the network makes of one tile. */
export interface Prediction {
  /** The chances of a blank, and of 1 to 9. */
  readonly chances: readonly number[];
  /** Log odds that the digit is handwritten, and that it is the right way up. */
  readonly handwritten: number;
  readonly upright: number;
}

export type Network = (tiles: readonly Tile[]) => Prediction[];

/** All that the picture says about one cell, before any thought of Sudoku. */
export interface CellObservation {
  readonly chances: readonly number[];
  readonly handwritten: number;
  readonly ink: Ink;
  readonly shape?: Float32Array;
  /** Part of the cell lies outside the picture. */
  readonly cutOff: boolean;
}

const ROTATION_SAMPLES = 14;
const SURE = 0.97;
/** The chance of a blank that a small answer keeps: enough to have it flagged. */
const SMALL_ANSWER_DOUBT = 0.25;
const MOST_UNSURE = 16;
/** Small changes of view, for a digit that is still unclear from close to. */
const SHIFTED_VIEWS: readonly View[] = [
  { right: -0.03, down: -0.02, zoom: 0.9 },
  { right: 0.02, down: -0.03, zoom: 1.08 },
  { right: 0.02, down: 0.03, zoom: 0.97 },
];

/** The mesh turned so that its digits stand upright. */
export function upright(pyramid: Pyramid, mesh: Mesh, network: Network): Mesh {
  const samples = CELLS.map((cell) => ({ cell, ink: inkIn(cutMiddle(pyramid, mesh, cell)) }))
    .sort((a, b) => b.ink - a.ink)
    .slice(0, ROTATION_SAMPLES)
    .map(({ cell }) => cutTile(pyramid, mesh, cell));
  const votes = range(4).map((turns) => {
    const predictions = network(samples.map((tile) => turnedTile(tile, turns)));
    const odds = predictions.map(
      (prediction) => (1 - prediction.chances[0]) * Math.max(-5, Math.min(5, prediction.upright)),
    );
    // With no digits to go by, the grid stays as it lies.
    return sum(odds) + (turns === 0 ? 2 : 0);
  });
  return turned(mesh, placeOfMost(votes));
}

/** Close looks tell which digit it is. They cannot tell an answer from a pencil mark, though. */
function pooled(first: Prediction, closer: readonly Prediction[], blank: number): number[] {
  const weights = DIGITS.map((digit) => {
    const close = mean(closer.map(({ chances }) => Math.log(chances[digit])));
    return Math.exp(0.3 * Math.log(first.chances[digit]) + 0.7 * close);
  });
  return [blank, ...weights.map((weight) => ((1 - blank) * weight) / sum(weights))];
}

/** Cells that may be no pencil marks after all, as this hand writes all its answers that small. */
function smallAnswers(tiles: readonly Tile[], predictions: readonly Prediction[]): Cell[] {
  const written = CELLS.filter(
    (cell) => predictions[cell].chances[0] < 0.1 && predictions[cell].handwritten > 0,
  );
  if (written.length < 10) return [];
  const usualSize = median(written.map((cell) => inkExtent(tiles[cell]).spread));
  const usualInk = median(written.map((cell) => inkIn(tiles[cell])));
  return CELLS.filter((cell) => {
    const [blank] = predictions[cell].chances;
    if (blank < SMALL_ANSWER_DOUBT || blank > 0.98) return false;
    const size = inkExtent(tiles[cell]).spread / usualSize;
    return size > 0.65 && size < 1.25 && inkIn(tiles[cell]) > 0.55 * usualInk;
  });
}

function predictCells(pyramid: Pyramid, mesh: Mesh, network: Network): Prediction[] {
  const tiles = CELLS.map((cell) => cutTile(pyramid, mesh, cell));
  const firsts = network(tiles);
  const confidence = (cell: Cell): number => Math.max(...predictions[cell].chances);
  const predictions = [...firsts];
  const small = smallAnswers(tiles, firsts);
  const closer = CELLS.map((): Prediction[] => []);
  const lookCloser = (cell: Cell, changes: readonly View[]): void => {
    const { right, down, zoom } = closeView(tiles[cell]);
    const views = changes.map((by) => ({
      right: right + by.right,
      down: down + by.down,
      zoom: zoom * by.zoom,
    }));
    closer[cell].push(...network(views.map((view) => cutTile(pyramid, mesh, cell, view))));
    const isDigit = small.includes(cell) && Math.max(...closer[cell][0].chances.slice(1)) > 0.7;
    const blank = isDigit ? SMALL_ANSWER_DOUBT : firsts[cell].chances[0];
    predictions[cell] = {
      ...firsts[cell],
      chances: pooled(firsts[cell], closer[cell], blank),
      handwritten: (firsts[cell].handwritten + closer[cell][0].handwritten) / 2,
    };
  };

  const filled = CELLS.filter((cell) => firsts[cell].chances[0] < 0.9 || small.includes(cell));
  for (const cell of filled) {
    if (firsts[cell].handwritten > -3 || confidence(cell) < SURE) lookCloser(cell, [WHOLE_CELL]);
  }
  const unsure = filled
    .filter((cell) => confidence(cell) < SURE)
    .sort((a, b) => confidence(a) - confidence(b));
  for (const cell of unsure.slice(0, MOST_UNSURE)) lookCloser(cell, SHIFTED_VIEWS);
  return predictions;
}

const isCutOff = (picture: Picture, mesh: Mesh, cell: Cell): boolean =>
  [0.25, 0.75].some((across) =>
    [0.25, 0.75].some(
      (down) => !isInside(picture, pointAt(mesh, columnOf(cell) + across, rowOf(cell) + down)),
    ),
  );

export function observeCells(
  picture: Picture,
  pyramid: Pyramid,
  mesh: Mesh,
  network: Network,
): CellObservation[] {
  return predictCells(pyramid, mesh, network).map(({ chances, handwritten }, cell) => ({
    chances,
    handwritten,
    ink: inkOf(picture, mesh, cell),
    shape: chances[0] < 0.5 ? shapeOf(pyramid, mesh, cell) : undefined,
    cutOff: isCutOff(picture, mesh, cell),
  }));
}
