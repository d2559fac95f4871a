// Asks the number network what is printed in the top left corners of cells.
import type { Cell } from '../../puzzle/cells.ts';
import type { Mesh } from '../mesh.ts';
import type { Pyramid } from '../picture.ts';
import type { Networks, SumPrediction } from '../prediction.ts';
import { mean, range, sum } from '../statistics.ts';
import { CELL_PIXELS, cutTile, TILE_PIXELS, type TileView } from '../tiles.ts';

export interface Corner {
  /** Log odds that a sum is printed there. */
  readonly odds: number;
  /** The chance of each sum from 0 to 99, supposing that there is one. */
  readonly chances: readonly number[];
  /** Where the sum ends, in cells from the corner. */
  readonly right: number;
  readonly bottom: number;
}

const PIXELS_A_CELL = 60;
const CORNER: TileView = { right: -0.24, down: -0.29, zoom: PIXELS_A_CELL / CELL_PIXELS };
/** Small changes of view, for a sum that is unclear. */
const OTHER_VIEWS: readonly TileView[] = [
  { right: -0.26, down: -0.3, zoom: 1.08 * CORNER.zoom },
  { right: -0.225, down: -0.275, zoom: 0.95 * CORNER.zoom },
];
const SURE = 0.97;

function cornerOf(looks: readonly SumPrediction[]): Corner {
  const weights = range(100).map((total) =>
    Math.exp(
      mean(
        looks.map(({ tens, ones }) => Math.log(tens[Math.floor(total / 10)] * ones[total % 10])),
      ),
    ),
  );
  const [all, reach] = [sum(weights), TILE_PIXELS / 2 / PIXELS_A_CELL];
  return {
    odds: mean(looks.map(({ odds }) => odds)),
    chances: weights.map((weight) => weight / all),
    right: 0.5 + CORNER.right + looks[0].right * reach,
    bottom: 0.5 + CORNER.down + looks[0].bottom * reach,
  };
}

export const glanceAtCorners = (
  pyramid: Pyramid,
  mesh: Mesh,
  cells: readonly Cell[],
  networks: Networks,
): SumPrediction[] => networks.sums(cells.map((cell) => cutTile(pyramid, mesh, cell, CORNER)));

export function readCorners(
  pyramid: Pyramid,
  mesh: Mesh,
  cells: readonly Cell[],
  networks: Networks,
): Corner[] {
  return glanceAtCorners(pyramid, mesh, cells, networks).map((first, at) => {
    const corner = cornerOf([first]);
    if (corner.odds < -2 || Math.max(...corner.chances) > SURE) return corner;
    const tiles = OTHER_VIEWS.map((view) => cutTile(pyramid, mesh, cells[at], view));
    return cornerOf([first, ...networks.sums(tiles)]);
  });
}
