import { filledCount, gridOf, repeatedCells } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { findGrids, gridWithin } from './find-grids.ts';
import { centreOf, distance, type Quad } from './geometry.ts';
import { cellSizeOf, cornersOf, type Mesh } from './mesh.ts';
import { observeCells, upright, type Network } from './observation.ts';
import { pyramidOf, type Picture, type Pyramid } from './picture.ts';
import { scannedGridOf } from './reading.ts';
import type { ScannedGrid } from './scan.ts';
import { darkOnLight } from './tiles.ts';

export interface ReadGrid extends ScannedGrid {
  readonly mesh: Mesh;
}

const MOST_GRIDS = 12;

function readGrid(picture: Picture, pyramid: Pyramid, found: Mesh, network: Network): ReadGrid {
  const planes = darkOnLight(pyramid, found);
  const mesh = upright(planes, found, network);
  return { ...scannedGridOf(observeCells(picture, planes, mesh, network)), mesh };
}

/** A crossword or a table has the lines, but not the digits. */
function holdsDigits({ attempt, doubts }: ScannedGrid): boolean {
  const unclear = doubts.filter(({ reason }) => reason === 'digit').length;
  const filled = filledCount(gridOf(attempt));
  return filled >= 4 && unclear < 0.6 * filled;
}

/** Most of its digits keep the rules, as the letters of a solved crossword do not. */
const keepsRules = ({ puzzle, attempt }: ScannedGrid): boolean =>
  [puzzle, attempt].map(gridOf).some((grid) => {
    const filled = filledCount(grid);
    return filled >= 12 && repeatedCells(CLASSIC, grid).length < filled / 3;
  });

/** People aim at the grid that they mean, and it is seldom yesterday's solution. */
function prominenceIn({ width, height }: Picture, { mesh, puzzle }: ReadGrid): number {
  const offCentre = distance(centreOf(cornersOf(mesh)), { x: width / 2, y: height / 2 });
  const isSolution = filledCount(gridOf(puzzle)) > 70;
  return cellSizeOf(mesh) * (1 - offCentre / Math.hypot(width, height)) * (isSolution ? 0.5 : 1);
}

/** Every Sudoku in the picture, the likeliest to be meant first. */
export function readPicture(picture: Picture, network: Network): ReadGrid[] {
  const pyramid = pyramidOf(picture);
  const grids = findGrids(pyramid)
    .slice(0, MOST_GRIDS)
    .map((mesh) => readGrid(picture, pyramid, mesh, network))
    .filter(holdsDigits)
    .sort((a, b) => prominenceIn(picture, b) - prominenceIn(picture, a));
  return grids.some(keepsRules) ? grids.filter(keepsRules) : grids;
}

/** Whatever lies between the corners that a person has marked. */
export function readWithin(picture: Picture, corners: Quad, network: Network): ReadGrid {
  const pyramid = pyramidOf(picture);
  return readGrid(picture, pyramid, gridWithin(pyramid, corners), network);
}
