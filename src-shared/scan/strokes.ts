// Where the strokes in a tile lie, whatever shadow or smudge lies over them.
import { quantile } from './statistics.ts';
import {
  CELL_PIXELS,
  inkIn,
  MIDDLE_PIXELS,
  TILE_PIXELS,
  type Tile,
  type TileView,
} from './tiles.ts';

export interface Strokes {
  /** Their middle, in cells from the cell's. */
  readonly right: number;
  readonly down: number;
  /** How far they spread from it, in cells. */
  readonly spread: number;
  /** How much of the paper's light they take, from 0 to 1. */
  readonly strength: number;
}

/** No stroke is more than twice this wide. */
const REACH = 5;
/** A closer look brings a digit's spread of ink to this share of a cell, as far as it may. */
const CLOSE_SPREAD = 0.18;
const MOST_ZOOM = 1.7;
/** As `inkIn` measures it. Grain and glare seldom come to this. */
const LIGHT_INK = -120;

/** The lightest level within reach along each row, or with sign -1 the darkest, rows made columns. */
function extremesOf(tile: Tile, sign: number): Tile {
  const result = new Float32Array(tile.length);
  for (let y = 0; y < TILE_PIXELS; y++) {
    for (let x = 0; x < TILE_PIXELS; x++) {
      const last = y * TILE_PIXELS + Math.min(TILE_PIXELS - 1, x + REACH);
      let most = -Infinity;
      for (let at = y * TILE_PIXELS + Math.max(0, x - REACH); at <= last; at++) {
        if (sign * tile[at] > most) most = sign * tile[at];
      }
      result[x * TILE_PIXELS + y] = sign * most;
    }
  }
  return result;
}

/** The tile with its strokes closed over. */
const paperOf = (tile: Tile): Tile => [1, 1, -1, -1].reduce(extremesOf, tile);

function darkStrokesIn(tile: Tile): Strokes {
  const paper = paperOf(tile);
  const margin = (TILE_PIXELS - MIDDLE_PIXELS) / 2;
  const depths = new Float32Array(MIDDLE_PIXELS ** 2).map((_, place) => {
    const at =
      (Math.floor(place / MIDDLE_PIXELS) + margin) * TILE_PIXELS + (place % MIDDLE_PIXELS) + margin;
    return (paper[at] - tile[at]) / (paper[at] + 10);
  });
  const [grain, darkest] = [0.4, 0.98].map((share) => quantile(depths, share));
  const strength = darkest - grain;
  let [total, x, y, xx, yy] = [0, 0, 0, 0, 0];
  depths.forEach((depth, at) => {
    // A stroke that was pressed lightly counts nearly as much as the rest.
    const weight = Math.max(0, Math.min(depth - grain, 0.7 * strength) - 0.3 * strength);
    const right = ((at % MIDDLE_PIXELS) - (MIDDLE_PIXELS - 1) / 2) / CELL_PIXELS;
    const down = (Math.floor(at / MIDDLE_PIXELS) - (MIDDLE_PIXELS - 1) / 2) / CELL_PIXELS;
    total += weight;
    x += weight * right;
    y += weight * down;
    xx += weight * right * right;
    yy += weight * down * down;
  });
  if (total === 0) return { right: 0, down: 0, spread: 0, strength };
  const [right, down] = [x / total, y / total];
  const spread = Math.sqrt(Math.max(0, xx / total - right ** 2, yy / total - down ** 2));
  return { right, down, spread, strength };
}

/** An app may show its selected cell as light on dark. */
export function strokesIn(tile: Tile): Strokes {
  const dark = darkStrokesIn(tile);
  if (inkIn(tile) > LIGHT_INK) return dark;
  const light = darkStrokesIn(tile.map((level) => 255 - level));
  return light.strength > 2 * dark.strength + 0.2 ? light : dark;
}

/** The view that centres a digit, and enlarges it if it is small. */
export const closeView = ({ right, down, spread }: Strokes): TileView => ({
  right,
  down,
  zoom: Math.max(1, Math.min(MOST_ZOOM, CLOSE_SPREAD / spread)),
});
