import type { Cell } from '../puzzle/cells.ts';
import { cellSizeOf, cellsOf, placeOfCell, pointAt, type Mesh } from './mesh.ts';
import { inverted, planeFor, sample, type Pyramid } from './picture.ts';
import { median, sum } from './statistics.ts';

/** One cell, straightened, with a margin: brightness, row by row. */
export type Tile = Float32Array;

/** Which part of a cell a tile shows: its middle's offset in cells, and its magnification. */
export interface TileView {
  readonly right: number;
  readonly down: number;
  readonly zoom: number;
}

/** The side of the tile that the network reads. */
export const TILE_PIXELS = 40;
export const WHOLE_CELL: TileView = { right: 0, down: 0, zoom: 1 };

/** Pixels from one grid line to the next in a tile of the whole cell. */
export const CELL_PIXELS = 36;
/** The middle of a tile is this wide, and clear of the cell's lines. */
export const MIDDLE_PIXELS = 26;

export function cutTile(
  pyramid: Pyramid,
  mesh: Mesh,
  cell: Cell,
  view = WHOLE_CELL,
  side = TILE_PIXELS,
): Tile {
  const pixels = CELL_PIXELS * view.zoom;
  const plane = planeFor(pyramid, cellSizeOf(mesh), pixels);
  // Four samples to a pixel where the plane is finer than the tile, lest a thin stroke be skipped.
  const offsets = cellSizeOf(mesh) / plane.scale > 1.25 * pixels ? [0.25, 0.75] : [0.5];
  const [column, row] = placeOfCell(mesh, cell);
  const left = column + 0.5 + view.right - side / 2 / pixels;
  const top = row + 0.5 + view.down - side / 2 / pixels;
  const tile = new Float32Array(side * side);
  const samples = offsets.length ** 2;
  for (const down of offsets) {
    for (const across of offsets) {
      for (let y = 0; y < side; y++) {
        for (let x = 0; x < side; x++) {
          const point = pointAt(mesh, left + (x + across) / pixels, top + (y + down) / pixels);
          tile[y * side + x] += sample(plane, point.x, point.y) / samples;
        }
      }
    }
  }
  return tile;
}

/** Enough for weighing a cell's ink, at less than half the cost of its tile. */
export const cutMiddle = (pyramid: Pyramid, mesh: Mesh, cell: Cell, view = WHOLE_CELL): Tile =>
  cutTile(pyramid, mesh, cell, view, MIDDLE_PIXELS);

/** How much darker than the paper each pixel of the tile's middle is. */
function depthsOf(tile: Tile): Float32Array {
  const side = Math.sqrt(tile.length);
  const margin = (side - MIDDLE_PIXELS) / 2;
  const middle = new Float32Array(MIDDLE_PIXELS * MIDDLE_PIXELS);
  for (let y = 0; y < MIDDLE_PIXELS; y++) {
    const start = (y + margin) * side + margin;
    middle.set(tile.subarray(start, start + MIDDLE_PIXELS), y * MIDDLE_PIXELS);
  }
  const paper = median(middle);
  for (let at = 0; at < middle.length; at++) middle[at] = paper - middle[at];
  return middle;
}

/** Above zero where a cell's marks are darker than its paper, below where they are lighter. */
export const inkIn = (tile: Tile): number =>
  Math.cbrt(depthsOf(tile).reduce((total, depth) => total + depth * depth * depth, 0));

export interface DarkOnLight {
  readonly planes: Pyramid;
  readonly isInverted: boolean;
}

/** The planes, inverted if that is what makes this grid's digits dark on light. */
export function darkOnLight(pyramid: Pyramid, mesh: Mesh): DarkOnLight {
  const ink = sum(cellsOf(mesh).map((cell) => inkIn(cutMiddle(pyramid, mesh, cell))));
  return { planes: ink < 0 ? pyramid.map(inverted) : pyramid, isInverted: ink < 0 };
}

/** A digit's shape at its true size. Two shapes are the same when their dot product is 1. */
export function shapeOf(
  pyramid: Pyramid,
  mesh: Mesh,
  cell: Cell,
  { right, down }: Pick<TileView, 'right' | 'down'>,
): Float32Array {
  const depths = depthsOf(cutMiddle(pyramid, mesh, cell, { right, down, zoom: 1.1 }));
  const level = depths.reduce((total, depth) => total + depth) / depths.length;
  const length = Math.sqrt(depths.reduce((total, depth) => total + (depth - level) ** 2, 1));
  return depths.map((depth) => (depth - level) / length);
}

/** The width of a digit's strokes, in cells: their area over half the length of their outline. */
export function weightOf(tile: Tile): number {
  const depths = depthsOf(tile);
  let [area, outline] = [0, 0];
  for (let y = 0; y < MIDDLE_PIXELS - 1; y++) {
    for (let at = y * MIDDLE_PIXELS; at < (y + 1) * MIDDLE_PIXELS - 1; at++) {
      area += depths[at];
      outline += Math.hypot(depths[at + 1] - depths[at], depths[at + MIDDLE_PIXELS] - depths[at]);
    }
  }
  return (2 * Math.abs(area) + 1) / (outline + 1) / CELL_PIXELS;
}

/** The tile that the mesh would give if it were `turned` as often. */
export function turnedTile(tile: Tile, turns: number): Tile {
  if (turns === 0) return tile;
  const side = TILE_PIXELS;
  const once = tile.map((_, at) => tile[(at % side) * side + side - 1 - Math.floor(at / side)]);
  return turnedTile(once, turns - 1);
}

/** Free of the light's level and contrast, with ink above zero. Training does the same. */
export function normalised(tile: Tile): Tile {
  let total = 0;
  let squares = 0;
  for (let at = 0; at < tile.length; at++) {
    total += tile[at];
    squares += tile[at] * tile[at];
  }
  const level = total / tile.length;
  const spread = Math.sqrt(Math.max(0, squares / tile.length - level * level));
  const result = new Float32Array(tile.length);
  for (let at = 0; at < tile.length; at++)
    result[at] = (level - tile[at]) / (spread + 0.02 * level + 1);
  return result;
}
