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

/** Where a grid's ten by ten lines cross in the picture, in reading order. */
export type Mesh = readonly Point[];

const PLACES = range(100).map((at) => ({ column: at % 10, row: Math.floor(at / 10) }));

export const cornersOf = (mesh: Mesh): Quad => [mesh[0], mesh[9], mesh[99], mesh[90]];
export const cellSizeOf = (mesh: Mesh): number => Math.sqrt(areaOf(cornersOf(mesh))) / 9;

export function flatMesh(corners: Quad): Mesh {
  const view = perspectiveOf(corners);
  return PLACES.map(({ column, row }) => view(column / 9, row / 9));
}

/** The same grid, read with what was its right side as the top, so many times over. */
export const turned = (mesh: Mesh, turns: number): Mesh =>
  turns === 0
    ? mesh
    : turned(
        PLACES.map(({ column, row }) => mesh[column * 10 + 9 - row]),
        turns - 1,
      );

/** Turned so that its rows run most nearly from left to right in the picture. */
export function levelled(mesh: Mesh): Mesh {
  const turns = range(4).map((count) => turned(mesh, count));
  return turns[placeOfMost(turns.map((turn) => minus(turn[49], turn[40]).x))];
}

/** The point of the picture at a place on the grid, in cells from its top left corner. */
export function pointAt(mesh: Mesh, across: number, down: number): Point {
  const column = Math.max(0, Math.min(8, Math.floor(across)));
  const row = Math.max(0, Math.min(8, Math.floor(down)));
  const u = across - column;
  const v = down - row;
  const a = mesh[row * 10 + column];
  const b = mesh[row * 10 + column + 1];
  const c = mesh[row * 10 + column + 10];
  const d = mesh[row * 10 + column + 11];
  return {
    x: (a.x + (b.x - a.x) * u) * (1 - v) + (c.x + (d.x - c.x) * u) * v,
    y: (a.y + (b.y - a.y) * u) * (1 - v) + (c.y + (d.y - c.y) * u) * v,
  };
}

/** Whether lines run from a crossing to its neighbours: to most of them, and in both directions. */
function joinedIn(pyramid: Pyramid, mesh: Mesh): (at: number) => boolean {
  const [rightwards, downwards] = [1, 10].map((step) =>
    PLACES.map(({ column, row }, at) =>
      (step === 1 ? column : row) < 9 ? sideDarkness(pyramid, mesh[at], mesh[at + step]) : 0,
    ),
  );
  const enough = Math.max(FAINTEST_LINE, 0.25 * median([...rightwards, ...downwards]));
  const count = (...sides: number[]): number => sides.filter((side) => side > enough).length;
  return (at) => {
    const flat = count(rightwards[at], rightwards[at - 1] ?? 0);
    const upright = count(downwards[at], downwards[at - 10] ?? 0);
    const isCorner = PLACES[at].column % 9 === 0 && PLACES[at].row % 9 === 0;
    return flat > 0 && upright > 0 && (isCorner || flat + upright > 2);
  };
}

/**
 * Completes a mesh and settles it on the picture's lines. Each crossing is sought where the others
 * expect it, so one that was caught on a stroke of the pen is pulled back. Only those that lines
 * join have a say, lest a few strays near a corner vouch for each other.
 */
export function fitMesh(pyramid: Pyramid, crossings: readonly Crossing[], firstSlack = 0.25): Mesh {
  let known = crossings;
  let mesh: Mesh = [];
  for (const slack of [firstSlack, 0.25, 0.2, 0.2]) {
    const snaps = PLACES.map(({ column, row }) => {
      const others = known.filter((other) => other.column !== column || other.row !== row);
      return snap(pyramid, frameAt(others, column, row), slack);
    });
    mesh = snaps.map(({ point }) => point);
    const isJoined = joinedIn(pyramid, mesh);
    const seen = crossingsOf(mesh).filter((_, at) => snaps[at].seen && isJoined(at));
    if (seen.length > 30) known = seen;
  }
  return mesh;
}

export const crossingsOf = (mesh: Mesh): Crossing[] =>
  mesh.map((point, at) => ({ ...point, ...PLACES[at] }));

export interface Support {
  /** The share of the inner lines that the picture shows. */
  readonly overall: number;
  /** The same for the worst row or column of cells: low where the mesh overhangs the grid. */
  readonly weakest: number;
  /** The typical darkness of a line. */
  readonly darkness: number;
}

export function supportOf(pyramid: Pyramid, mesh: Mesh): Support {
  const strips = [mesh, turned(mesh, 1)].flatMap((points) =>
    range(9).map((column) =>
      range(8).map((line) => {
        const at = (line + 1) * 10 + column;
        return sideDarkness(pyramid, points[at], points[at + 1]);
      }),
    ),
  );
  const darkness = median(strips.flat());
  const enough = Math.max(1.5 * FAINTEST_LINE, 0.25 * darkness);
  const shares = strips.map((strip) => mean(strip.map((side) => Math.min(1, side / enough))));
  return { overall: mean(shares), weakest: Math.min(...shares), darkness };
}
