import { verdictOf } from '../classic/solver/verdict.ts';
import { filledCount, gridOf, repeatedCells } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { findGrids, gridWithin } from './find-grids.ts';
import { centreOf, distance, type Quad } from './geometry.ts';
import { asNineByNine } from './grid-size.ts';
import { cellSizeOf, cornersOf, type Mesh } from './mesh.ts';
import { observeCells, upright } from './observation.ts';
import { pyramidOf, type Picture, type Pyramid } from './picture.ts';
import type { Network } from './prediction.ts';
import { scannedGridOf } from './reading.ts';
import type { ScannedGrid } from './scan.ts';
import { darkOnLight } from './tiles.ts';

export interface ReadGrid extends ScannedGrid {
  readonly mesh: Mesh;
}

const MOST_GRIDS = 12;

function readGrid(picture: Picture, planes: Pyramid, found: Mesh, network: Network): ReadGrid {
  const mesh = upright(planes, found, network);
  return { ...scannedGridOf(observeCells(picture, planes, mesh, network)), mesh };
}

/** A crossword or a table has the lines, but not the digits. */
function holdsDigits({ puzzle, attempt, doubts }: ScannedGrid): boolean {
  const unclear = doubts.filter(({ reason }) => reason !== 'layer' && reason !== 'clash').length;
  const filled = filledCount(gridOf(attempt));
  return (filled >= 4 && unclear < 0.6 * filled) || verdictOf(gridOf(puzzle)).status === 'unique';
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
    .flatMap((found) => {
      const planes = darkOnLight(pyramid, found);
      const mesh = asNineByNine(planes, found);
      return mesh ? [readGrid(picture, planes, mesh, network)] : [];
    })
    .filter(holdsDigits)
    .sort((a, b) => prominenceIn(picture, b) - prominenceIn(picture, a));
  return grids.some(keepsRules) ? grids.filter(keepsRules) : grids;
}

/** Whatever lies between the corners that a person has marked. */
export function readWithin(picture: Picture, corners: Quad, network: Network): ReadGrid {
  const pyramid = pyramidOf(picture);
  const mesh = gridWithin(pyramid, corners);
  return readGrid(picture, darkOnLight(pyramid, mesh), mesh, network);
}
