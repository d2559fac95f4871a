import type { Cell } from '../puzzle/cells.ts';
import {
  areaOf,
  frameAt,
  minus,
  perspectiveOf,
  type Crossing,
  type Point,
  type Quad,
} from './geometry.ts';
import { FAINTEST_LINE, sideDarkness, snap } from './lines.ts';
import type { Pyramid } from './picture.ts';
import { mean, median, placeOfMost, range } from './statistics.ts';

/** Where a grid's lines cross in the picture, in reading order: ten by ten for a 9×9. */
export type Mesh = readonly Point[];

/** The cells in a row. */
export const sizeOf = (mesh: Mesh): number => Math.sqrt(mesh.length) - 1;
export const cellsOf = (mesh: Mesh): Cell[] => range(sizeOf(mesh) ** 2);

const placesOf = (size: number): { column: number; row: number }[] =>
  range((size + 1) ** 2).map((at) => ({
    column: at % (size + 1),
    row: Math.floor(at / (size + 1)),
  }));

/** A cell's column and row. */
export function placeOfCell(mesh: Mesh, cell: Cell): [number, number] {
  const size = sizeOf(mesh);
  return [cell % size, Math.floor(cell / size)];
}

export function cornersOf(mesh: Mesh): Quad {
  const [size, last] = [sizeOf(mesh), mesh.length - 1];
  return [mesh[0], mesh[size], mesh[last], mesh[last - size]];
}

export const cellSizeOf = (mesh: Mesh): number => Math.sqrt(areaOf(cornersOf(mesh))) / sizeOf(mesh);

export function flatMesh(corners: Quad, size: number): Mesh {
  const view = perspectiveOf(corners);
  return placesOf(size).map(({ column, row }) => view(column / size, row / size));
}

/** The same grid, read with what was its right side as the top, so many times over. */
export function turned(mesh: Mesh, turns: number): Mesh {
  if (turns === 0) return mesh;
  const size = sizeOf(mesh);
  const once = placesOf(size).map(({ column, row }) => mesh[column * (size + 1) + size - row]);
  return turned(once, turns - 1);
}

/** Turned so that its rows run most nearly from left to right in the picture. */
export function levelled(mesh: Mesh): Mesh {
  const size = sizeOf(mesh);
  const middleRow = (size >> 1) * (size + 1);
  const turns = range(4).map((count) => turned(mesh, count));
  return turns[placeOfMost(turns.map((turn) => minus(turn[middleRow + size], turn[middleRow]).x))];
}

/** The point of the picture at a place on the grid, in cells from its top left corner. */
export function pointAt(mesh: Mesh, across: number, down: number): Point {
  const lines = Math.sqrt(mesh.length) | 0;
  const column = Math.max(0, Math.min(lines - 2, Math.floor(across)));
  const row = Math.max(0, Math.min(lines - 2, Math.floor(down)));
  const u = across - column;
  const v = down - row;
  const a = mesh[row * lines + column];
  const b = mesh[row * lines + column + 1];
  const c = mesh[(row + 1) * lines + column];
  const d = mesh[(row + 1) * lines + column + 1];
  return {
    x: (a.x + (b.x - a.x) * u) * (1 - v) + (c.x + (d.x - c.x) * u) * v,
    y: (a.y + (b.y - a.y) * u) * (1 - v) + (c.y + (d.y - c.y) * u) * v,
  };
}

/** Whether lines run from a crossing to its neighbours: to most of them, and in both directions. */
function joinedIn(pyramid: Pyramid, mesh: Mesh): (at: number) => boolean {
  const size = sizeOf(mesh);
  const places = placesOf(size);
  const [rightwards, downwards] = [1, size + 1].map((step) =>
    places.map(({ column, row }, at) =>
      (step === 1 ? column : row) < size ? sideDarkness(pyramid, mesh[at], mesh[at + step]) : 0,
    ),
  );
  const enough = Math.max(FAINTEST_LINE, 0.25 * median([...rightwards, ...downwards]));
  const count = (...sides: number[]): number => sides.filter((side) => side > enough).length;
  return (at) => {
    const flat = count(rightwards[at], rightwards[at - 1] ?? 0);
    const upright = count(downwards[at], downwards[at - size - 1] ?? 0);
    const isCorner = places[at].column % size === 0 && places[at].row % size === 0;
    return flat > 0 && upright > 0 && (isCorner || flat + upright > 2);
  };
}

/**
 * Completes a mesh and settles it on the picture's lines. Each crossing is sought where the others
 * expect it, so one that was caught on a stroke of the pen is pulled back. Only those that lines
 * join have a say, lest a few strays near a corner vouch for each other.
 */
export function fitMesh(
  pyramid: Pyramid,
  crossings: readonly Crossing[],
  size: number,
  firstSlack = 0.25,
): Mesh {
  const places = placesOf(size);
  let known = crossings;
  let mesh: Mesh = [];
  for (const slack of [firstSlack, 0.25, 0.2, 0.2]) {
    const snaps = places.map(({ column, row }) => {
      const others = known.filter((other) => other.column !== column || other.row !== row);
      return snap(pyramid, frameAt(others, column, row), slack);
    });
    mesh = snaps.map(({ point }) => point);
    const isJoined = joinedIn(pyramid, mesh);
    const seen = crossingsOf(mesh).filter((_, at) => snaps[at].seen && isJoined(at));
    if (seen.length > 0.3 * places.length) known = seen;
  }
  return mesh;
}

export const crossingsOf = (mesh: Mesh): Crossing[] =>
  placesOf(sizeOf(mesh)).map((place, at) => ({ ...mesh[at], ...place }));

export interface Support {
  /** The share of the inner lines that the picture shows. */
  readonly overall: number;
  /** The same for the worst row or column of cells: low where the mesh overhangs the grid. */
  readonly weakest: number;
  /** The typical darkness of a line. */
  readonly darkness: number;
}

export function supportOf(pyramid: Pyramid, mesh: Mesh): Support {
  const size = sizeOf(mesh);
  const strips = [mesh, turned(mesh, 1)].flatMap((points) =>
    range(size).map((column) =>
      range(size - 1).map((line) => {
        const at = (line + 1) * (size + 1) + column;
        return sideDarkness(pyramid, points[at], points[at + 1]);
      }),
    ),
  );
  const darkness = median(strips.flat());
  const enough = Math.max(1.5 * FAINTEST_LINE, 0.25 * darkness);
  const shares = strips.map((strip) => mean(strip.map((side) => Math.min(1, side / enough))));
  return { overall: mean(shares), weakest: Math.min(...shares), darkness };
}
