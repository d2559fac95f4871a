import { CELLS, columnOf, rowOf, type Cell } from '../grid/cells.ts';
import { cellSizeOf, pointAt, type Mesh } from './mesh.ts';
import { planeFor, sample, type Pyramid } from './picture.ts';
import { median, sum } from './statistics.ts';

/** One cell, straightened, with a margin: brightness, row by row. */
export type Tile = Float32Array;

/** Pixels from one grid line to the next in a tile. */
const CELL_PIXELS = 36;
/** The side of the tile that the network reads. */
export const TILE_PIXELS = 40;

function cutTile(pyramid: Pyramid, mesh: Mesh, cell: Cell, side: number): Tile {
  const plane = planeFor(pyramid, cellSizeOf(mesh), CELL_PIXELS);
  // Four samples to a pixel where the plane is finer than the tile, lest a thin stroke be skipped.
  const isFine = cellSizeOf(mesh) / plane.scale > 1.25 * CELL_PIXELS;
  const offsets = isFine ? [0.25, 0.75] : [0.5];
  const left = columnOf(cell) + 0.5 - side / 2 / CELL_PIXELS;
  const top = rowOf(cell) + 0.5 - side / 2 / CELL_PIXELS;
  const tile = new Float32Array(side * side);
  for (const down of offsets) {
    for (const across of offsets) {
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          const point = pointAt(
            mesh,
            left + (x + across) / CELL_PIXELS,
            top + (y + down) / CELL_PIXELS,
          );
          tile[y * side + x] += sample(plane, point.x, point.y) / offsets.length ** 2;
        }
      }
    }
  }
  return tile;
}

/** The pixels that are well clear of the cell's lines. */
function middleOf(tile: Tile): number[] {
  const side = Math.sqrt(tile.length);
  const [from, to] = [side / 2 - CELL_PIXELS / 3, side / 2 + CELL_PIXELS / 3];
  const middle: number[] = [];
  for (let y = from; y < to; y++) for (let x = from; x < to; x++) middle.push(tile[y * side + x]);
  return middle;
}

/** Above zero where a cell's marks are darker than its paper, below where they are lighter. */
export function inkIn(tile: Tile): number {
  const middle = middleOf(tile);
  const paper = median(middle);
  return Math.cbrt(sum(middle.map((value) => (paper - value) ** 3)) / middle.length);
}

/** A grid's tiles as dark ink on light paper, whichever way round the picture has them. */
export function cutTiles(pyramid: Pyramid, mesh: Mesh, side = TILE_PIXELS): Tile[] {
  const tiles = CELLS.map((cell) => cutTile(pyramid, mesh, cell, side));
  const isDarkMode = sum(tiles.map(inkIn)) < 0;
  return isDarkMode ? tiles.map((tile) => tile.map((value) => 255 - value)) : tiles;
}

/** The network's tile out of a larger one, so many pixels off its middle. */
export function windowOf(tile: Tile, right: number, down: number): Tile {
  const side = Math.sqrt(tile.length);
  const margin = (side - TILE_PIXELS) / 2;
  const window = new Float32Array(TILE_PIXELS * TILE_PIXELS);
  for (let y = 0; y < TILE_PIXELS; y++) {
    const start = (y + margin + down) * side + margin + right;
    window.set(tile.subarray(start, start + TILE_PIXELS), y * TILE_PIXELS);
  }
  return window;
}

/** The tile that the mesh would give if it were `turned` as often. */
export function turnedTile(tile: Tile, turns: number): Tile {
  if (turns === 0) return tile;
  const side = Math.sqrt(tile.length);
  const once = tile.map((_, at) => tile[(at % side) * side + side - 1 - Math.floor(at / side)]);
  return turnedTile(once, turns - 1);
}

/** Free of the light's level and contrast, with ink above zero. Training does the same. */
export function normalised(tile: Tile): Tile {
  let [total, squares] = [0, 0];
  for (const value of tile) {
    total += value;
    squares += value * value;
  }
  const level = total / tile.length;
  const spread = Math.sqrt(Math.max(0, squares / tile.length - level * level));
  return tile.map((value) => (level - value) / (spread + 0.02 * level + 1));
}
