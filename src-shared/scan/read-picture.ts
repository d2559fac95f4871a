import { filledCount, gridOf, repeatedCells } from '../puzzle/grid.ts';
import { findGrids, gridWithin, overlap } from './find-grids.ts';
import { centreOf, distance, type Quad } from './geometry.ts';
import { wholeGrid } from './grid-size.ts';
import { judgeOf } from './judge.ts';
import { cellSizeOf, cornersOf, sizeOf } from './mesh.ts';
import { pyramidOf, type Picture } from './picture.ts';
import type { Networks } from './prediction.ts';
import { readGrid, readKiller, type ReadGrid } from './read-grid.ts';
import type { ScannedGrid } from './scan.ts';
import { darkOnLight } from './tiles.ts';

const MOST_GRIDS = 12;

/** A crossword or a table has the lines, but not the digits. */
function isSudoku({ rules, puzzle, attempt, doubts, showsRegions }: ReadGrid): boolean {
  if (rules.cages) return true;
  const unclear = doubts.filter(({ reason }) => reason !== 'layer' && reason !== 'clash').length;
  const filled = filledCount(gridOf(attempt));
  // Tables of other sizes are common, and so are clear parts of a 9×9 that is not.
  const looksLikeOne = filled >= 4 && unclear < 0.6 * filled && (rules.size === 9 || showsRegions);
  return looksLikeOne || judgeOf(rules).solutionOf(gridOf(puzzle)) !== undefined;
}

/** Most of its digits keep the rules, as the letters of a solved crossword do not. */
const keepsRules = ({ rules, puzzle, attempt }: ScannedGrid): boolean =>
  rules.cages !== undefined ||
  [puzzle, attempt].map(gridOf).some((grid) => {
    const [filled, repeats] = [filledCount(grid), repeatedCells(judgeOf(rules).layout, grid)];
    return filled > grid.length / 7 && repeats.length < filled / 3;
  });

/** People aim at the grid that they mean, and it is seldom yesterday's solution. */
function prominenceIn({ width, height }: Picture, { mesh, puzzle }: ReadGrid): number {
  const offCentre = distance(centreOf(cornersOf(mesh)), { x: width / 2, y: height / 2 });
  const isSolution = filledCount(gridOf(puzzle)) > 0.87 * puzzle.length;
  return (
    sizeOf(mesh) *
    cellSizeOf(mesh) *
    (1 - offCentre / Math.hypot(width, height)) *
    (isSolution ? 0.5 : 1)
  );
}

/** Every Sudoku in the picture, the likeliest to be meant first. */
export function readPicture(picture: Picture, networks: Networks): ReadGrid[] {
  const pyramid = pyramidOf(picture);
  const grids: ReadGrid[] = [];
  for (const found of findGrids(pyramid).slice(0, MOST_GRIDS)) {
    // A large grid holds several 9×9s, each of which leads to the whole.
    if (grids.some(({ mesh }) => overlap(mesh, found.mesh))) continue;
    const inked = darkOnLight(pyramid, found.mesh);
    const mesh = wholeGrid(inked.planes, found.mesh);
    const grid =
      mesh && (found.mustBeKiller ? readKiller : readGrid)(picture, inked, mesh, networks);
    if (grid && isSudoku(grid)) grids.push(grid);
  }
  grids.sort((a, b) => prominenceIn(picture, b) - prominenceIn(picture, a));
  return grids.some(keepsRules) ? grids.filter(keepsRules) : grids;
}

/** Whatever lies between the corners that a person has marked. */
export function readWithin(picture: Picture, corners: Quad, networks: Networks): ReadGrid {
  const pyramid = pyramidOf(picture);
  const mesh = gridWithin(pyramid, corners);
  return readGrid(picture, darkOnLight(pyramid, mesh), mesh, networks);
}
