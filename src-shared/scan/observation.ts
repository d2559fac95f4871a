import type { Mask } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import { contentsOf } from './content.ts';
import { inkOf, type Ink } from './ink.ts';
import { cellsOf, placeOfCell, pointAt, sizeOf, type Mesh } from './mesh.ts';
import { noteDigitsOf } from './note-digits.ts';
import { isInside, type Picture, type Pyramid } from './picture.ts';
import type { Network, Prediction } from './prediction.ts';
import { isSmallAndCentral, smallPrintView, withSmallPrint } from './small-print.ts';
import { clamped, mean, placeOfMost, range, sum } from './statistics.ts';
import { closeView, strokesIn } from './strokes.ts';
import {
  cutMiddle,
  cutTile,
  inkIn,
  shapeOf,
  turnedTile,
  weightOf,
  WHOLE_CELL,
  type TileView,
} from './tiles.ts';

/** All that the picture says about one cell, before any thought of Sudoku. */
export interface CellObservation {
  /** The chances that it holds no digit, and that it holds each one. */
  readonly chances: readonly number[];
  /** The chance that it holds notes alone, which is part of that of no digit. */
  readonly notes: number;
  readonly noteDigits: Mask;
  /** Log odds. */
  readonly handwritten: number;
  readonly crossed: number;
  /** The width of its strokes. */
  readonly weight: number;
  readonly ink: Ink;
  readonly shape?: Float32Array;
  /** Part of the cell lies outside the picture. */
  readonly cutOff: boolean;
}

const ROTATION_SAMPLES = 14;
/** No other way up can outvote digits whose odds of being upright come to this, each. */
const PLAINLY_UPRIGHT = 3;
const SURE = 0.97;
const MOST_UNSURE = 16;
/** Small changes of view, for a digit that is still unclear from close to. */
const SHIFTED_VIEWS: readonly TileView[] = [
  { right: -0.03, down: -0.02, zoom: 0.9 },
  { right: 0.02, down: -0.03, zoom: 1.08 },
  { right: 0.02, down: 0.03, zoom: 0.97 },
];

/** How often the mesh must be `turned` for its digits to stand upright. */
export function turnsByDigits(pyramid: Pyramid, mesh: Mesh, network: Network): number {
  const samples = cellsOf(mesh)
    .map((cell) => ({ cell, ink: inkIn(cutMiddle(pyramid, mesh, cell)) }))
    .sort((a, b) => b.ink - a.ink)
    .slice(0, ROTATION_SAMPLES)
    .map(({ cell }) => {
      const tile = cutTile(pyramid, mesh, cell);
      const strokes = strokesIn(tile);
      return isSmallAndCentral(strokes)
        ? cutTile(pyramid, mesh, cell, smallPrintView(strokes))
        : tile;
    });
  const votes: number[] = [];
  for (const turns of range(4)) {
    const predictions = network(samples.map((tile) => turnedTile(tile, turns)));
    const odds = predictions.map(({ content, upright }) => content.digit * clamped(upright, 5));
    if (mean(odds) > PLAINLY_UPRIGHT) return turns;
    // With no digits to go by, the grid stays as it lies.
    votes.push(sum(odds) + (turns === 0 ? 2 : 0));
  }
  return placeOfMost(votes);
}

/** The chances of each digit, from the whole cell and from close looks at its digit. */
function pooled(first: Prediction, closer: readonly Prediction[]): number[] {
  const weights = first.digits.map((chance, at) => {
    const close = mean(closer.map(({ digits }) => Math.log(digits[at])));
    return Math.exp(0.4 * Math.log(chance) + 0.6 * close);
  });
  return weights.map((weight) => weight / sum(weights));
}

/** Close looks tell which digit it is. They cannot tell an answer from a note, though. */
function withCloseLooks(
  firsts: readonly Prediction[],
  filled: readonly Cell[],
  look: (cell: Cell, changes: readonly TileView[]) => Prediction[],
): Prediction[] {
  const predictions = [...firsts];
  const confidence = (cell: Cell): number => Math.max(...predictions[cell].digits);
  const closer = firsts.map((): Prediction[] => []);
  const lookCloser = (cell: Cell, changes: readonly TileView[]): void => {
    closer[cell].push(...look(cell, changes));
    predictions[cell] = {
      ...firsts[cell],
      digits: pooled(firsts[cell], closer[cell]),
      handwritten: (firsts[cell].handwritten + closer[cell][0].handwritten) / 2,
    };
  };

  for (const cell of filled) {
    if (firsts[cell].handwritten > -3 || confidence(cell) < SURE) lookCloser(cell, [WHOLE_CELL]);
  }
  const unsure = filled
    .filter((cell) => confidence(cell) < SURE)
    .sort((a, b) => confidence(a) - confidence(b));
  for (const cell of unsure.slice(0, MOST_UNSURE)) lookCloser(cell, SHIFTED_VIEWS);
  return predictions;
}

export function isCutOff(picture: Picture, mesh: Mesh, cell: Cell): boolean {
  const [column, row] = placeOfCell(mesh, cell);
  return [0.25, 0.75].some((across) =>
    [0.25, 0.75].some((down) => !isInside(picture, pointAt(mesh, column + across, row + down))),
  );
}

export function observeCells(
  picture: Picture,
  pyramid: Pyramid,
  mesh: Mesh,
  network: Network,
): CellObservation[] {
  const [size, cells] = [sizeOf(mesh), cellsOf(mesh)];
  const tiles = cells.map((cell) => cutTile(pyramid, mesh, cell));
  const strokes = tiles.map(strokesIn);
  const firsts = withSmallPrint(
    network(tiles),
    strokes,
    (cell) => network([cutTile(pyramid, mesh, cell, smallPrintView(strokes[cell]))])[0],
  );
  const contents = contentsOf(
    firsts.map(({ content, handwritten }, cell) => ({
      column: cell % size,
      row: Math.floor(cell / size),
      content,
      handwritten,
      ...strokes[cell],
    })),
  );
  const look = (cell: Cell, changes: readonly TileView[]): Prediction[] => {
    const { right, down, zoom } = closeView(strokes[cell]);
    const views = changes.map((by) => ({
      right: right + by.right,
      down: down + by.down,
      zoom: zoom * by.zoom,
    }));
    return network(views.map((view) => cutTile(pyramid, mesh, cell, view)));
  };
  const filled = cells.filter((cell) => contents[cell].digit > 0.1);
  return withCloseLooks(firsts, filled, look).map(({ digits, handwritten, crossed }, cell) => {
    const { blank, digit, notes } = contents[cell];
    // In a larger grid, a note of 12 cannot be told from notes of 1 and 2.
    const hasLegibleNotes = notes > Math.max(blank, digit) && size <= 9;
    return {
      // A digit too large for the grid leaves every reading unlikely, so its cell is flagged.
      chances: [blank + notes, ...digits.slice(0, size).map((chance) => chance * digit)],
      notes,
      noteDigits: hasLegibleNotes ? noteDigitsOf(pyramid, mesh, cell, network) % 2 ** size : 0,
      handwritten,
      crossed,
      weight: weightOf(tiles[cell]),
      ink: inkOf(picture, mesh, cell),
      shape: digit > 0.5 ? shapeOf(pyramid, mesh, cell, strokes[cell]) : undefined,
      cutOff: isCutOff(picture, mesh, cell),
    };
  });
}
