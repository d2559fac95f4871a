import { LARGEST_SIZE } from '../puzzle/rules.ts';
import { dividedBoxes } from './boxes.ts';
import { squareIn } from './extent.ts';
import {
  areaOf,
  centreOf,
  contains,
  distance,
  isConvex,
  perspectiveOf,
  type Crossing,
  type Point,
  type Quad,
} from './geometry.ts';
import { bestWindow, growLattice } from './lattice.ts';
import {
  cellSizeOf,
  cornersOf,
  crossingsOf,
  fitMesh,
  flatMesh,
  levelled,
  pointAt,
  sizeOf,
  supportOf,
  turned,
  type Mesh,
  type Support,
} from './mesh.ts';
import { inverted, type Pyramid } from './picture.ts';
import { seedsIn, surroundingsOf } from './seeds.ts';
import { range } from './statistics.ts';

export interface FoundGrid extends Support {
  readonly mesh: Mesh;
  /** Too few of its lines show for it to count as a grid, unless it has cages. */
  readonly mustBeKiller?: boolean;
}

interface Attempt {
  /** Of a cell, in pixels. */
  readonly size: number;
  readonly lattice: readonly Crossing[];
}

const CONTRASTS = [0.04, 0.008];
const LARGEST_SEED_PLANE = 1_700_000;
/** The work allowed for each plane and contrast, in crossings. It bounds a page of graph paper. */
const BUDGET = 1500;
const ATTEMPTS_IN_ONE_PLACE = 3;
/** With this support there is no better fit to look for. */
const CERTAIN = 0.96;

/** The sizes that are tried between marked corners, each before those whose lines it shares. */
const MARKED_SIZES = [9, 16, 12, 8, 6, 4];

const isGrid = ({ overall, weakest }: Support): boolean => overall > 0.75 && weakest > 0.4;
/** The dashes of a Killer's cages can hide many of its faint lines. */
const mayBeKiller = ({ overall, weakest }: Support): boolean => overall > 0.5 && weakest > 0.2;
const meritOf = ({ overall, weakest, darkness }: Support): number =>
  overall + 0.2 * weakest + 0.03 * Math.log(darkness + 0.001);

function fitted(
  pyramid: Pyramid,
  crossings: readonly Crossing[],
  size: number,
): FoundGrid | undefined {
  const mesh = fitMesh(pyramid, crossings, size);
  if (!isConvex(cornersOf(mesh))) return undefined;
  const support = supportOf(pyramid, mesh);
  return mayBeKiller(support) ? { mesh, ...support, mustBeKiller: !isGrid(support) } : undefined;
}

function gridOn(pyramid: Pyramid, lattice: readonly Crossing[]): FoundGrid | undefined {
  const window = bestWindow(pyramid, lattice);
  return window && fitted(pyramid, window, 9);
}

function gridOnBoxes(pyramid: Pyramid, lattice: readonly Crossing[]): FoundGrid | undefined {
  const crossings = dividedBoxes(lattice);
  if (!crossings) return undefined;
  const mesh = fitMesh(pyramid, crossings, 9);
  return { mesh, ...supportOf(pyramid, mesh) };
}

/** The grid that takes up the whole lattice, whatever its size. */
function gridFilling(pyramid: Pyramid, lattice: readonly Crossing[]): FoundGrid | undefined {
  const square = squareIn(pyramid, lattice);
  return square && fitted(pyramid, square.crossings, square.size);
}

/** The middle cell, supposing that the quad is so many cells wide. */
function middleCell(quad: Quad, cells: number): Quad {
  const view = perspectiveOf(quad);
  const [near, far] = [0.5 - 0.46 / cells, 0.5 + 0.46 / cells];
  return [view(near, near), view(far, near), view(far, far), view(near, far)];
}

function growFrom(
  pyramid: Pyramid,
  seeds: readonly Quad[],
  found: FoundGrid[],
  tried: Attempt[],
): void {
  let work = 0;
  for (const seed of seeds) {
    const [centre, size] = [centreOf(seed), Math.sqrt(areaOf(seed))];
    const isTaken = found.some(
      ({ mesh, overall }) => overall > CERTAIN && contains(cornersOf(mesh), centre),
    );
    const attempts = tried.filter(
      (earlier) =>
        Math.abs(Math.log(earlier.size / size)) < 0.3 &&
        earlier.lattice.some((crossing) => distance(crossing, centre) < size),
    );
    if (isTaken || attempts.length >= ATTEMPTS_IN_ONE_PLACE) continue;
    const lattice = growLattice(pyramid, seed);
    if (lattice.length >= 16) tried.push({ size, lattice });
    const grid = gridOn(pyramid, lattice) ?? gridOnBoxes(pyramid, lattice);
    if (grid) found.push(grid);
    work += 4 + lattice.length;
    if (work > BUDGET) return;
  }
}

function search(pyramid: Pyramid): FoundGrid[] {
  const found: FoundGrid[] = [];
  const tried: Attempt[] = [];
  const planes = pyramid.filter(({ values }) => values.length <= LARGEST_SEED_PLANE).reverse();
  for (const plane of planes) {
    const surroundings = surroundingsOf(plane);
    for (const contrast of CONTRASTS) {
      const patches = seedsIn(plane, surroundings, contrast).sort((a, b) => areaOf(b) - areaOf(a));
      // Where the thin lines are too faint to close a cell, a patch may be a whole box.
      const inBoxes = patches
        .filter((patch) => areaOf(patch) > (40 * plane.scale) ** 2)
        .map((box) => middleCell(box, 3));
      for (const seeds of [patches, inBoxes]) growFrom(pyramid, seeds, found, tried);
    }
  }
  const grids = found.filter(isGrid).map(({ mesh }) => cornersOf(mesh));
  const smaller = tried
    .filter(({ lattice }) => !grids.some((corners) => contains(corners, lattice[0])))
    .flatMap(({ lattice }) => gridFilling(pyramid, lattice) ?? []);
  return [...found, ...smaller];
}

/** Points well inside its four corners. */
function innerPointsOf(mesh: Mesh): Point[] {
  const ends = [2 / 9, 7 / 9].map((share) => share * sizeOf(mesh));
  return ends.flatMap((across) => ends.map((down) => pointAt(mesh, across, down)));
}

const covers = (a: Mesh, b: Mesh): boolean =>
  innerPointsOf(b).some((point) => contains(cornersOf(a), point));

export const overlap = (a: Mesh, b: Mesh): boolean => covers(a, b) || covers(b, a);

/**
 * Every grid of up to nine by nine cells in the picture, the largest cells first. Its digits may
 * yet lie sideways, and it may be part of a larger grid.
 */
export function findGrids(pyramid: Pyramid): FoundGrid[] {
  const found = search(pyramid);
  const [{ values, scale }] = pyramid;
  const isTheSubject = ({ mesh, overall }: FoundGrid): boolean =>
    overall > CERTAIN && areaOf(cornersOf(mesh)) > (values.length * scale ** 2) / 6;
  // Light lines on a dark ground are sought too, unless the picture is plainly of something else.
  if (!found.some(isTheSubject)) found.push(...search(pyramid.map(inverted)));
  // A few clear cells of a grid must not win over the whole of it.
  const rankOf = (grid: FoundGrid): number =>
    meritOf(grid) + (isGrid(grid) ? sizeOf(grid.mesh) : 0);
  const grids: FoundGrid[] = [];
  for (const grid of found.sort((a, b) => rankOf(b) - rankOf(a))) {
    const hides = (better: FoundGrid): boolean =>
      overlap(better.mesh, grid.mesh) && (grid.mustBeKiller === true || !better.mustBeKiller);
    if (!grids.some(hides)) grids.push({ ...grid, mesh: levelled(grid.mesh) });
  }
  return grids.sort((a, b) => cellSizeOf(b.mesh) - cellSizeOf(a.mesh));
}

function middleOf(mesh: Mesh): Quad {
  const near = sizeOf(mesh) >> 1;
  const at = (right: number, down: number): Point => pointAt(mesh, near + right, near + down);
  return middleCell([at(0, 0), at(1, 0), at(1, 1), at(0, 1)], 1);
}

/** The whole of the grid that a mesh is part of. */
export function gridAround(pyramid: Pyramid, mesh: Mesh): Mesh | undefined {
  const whole = gridFilling(pyramid, growLattice(pyramid, middleOf(mesh), LARGEST_SIZE));
  return whole && isGrid(whole) ? levelled(whole.mesh) : undefined;
}

function fitsTo(pyramid: Pyramid, corners: Quad, size: number): FoundGrid[] {
  const flat = flatMesh(corners, size);
  const isMarked = (mesh: Mesh): boolean =>
    sizeOf(mesh) === size &&
    cornersOf(mesh).every((corner, at) => distance(corner, corners[at]) < 0.7 * cellSizeOf(flat));
  const near = fitMesh(pyramid, crossingsOf(flat), size, 0.45);
  const grown =
    size === 9
      ? gridOn(pyramid, growLattice(pyramid, middleOf(near)))?.mesh
      : gridAround(pyramid, near);
  const turns = grown ? range(4).map((count) => turned(grown, count)) : [];
  return [...turns, near].filter(isMarked).map((mesh) => ({ mesh, ...supportOf(pyramid, mesh) }));
}

/** The grid that a person has marked: on its own lines where they show, or else as an even 9×9. */
export function gridWithin(pyramid: Pyramid, corners: Quad): Mesh {
  const polarities = [pyramid, pyramid.map(inverted)];
  for (const size of MARKED_SIZES) {
    const fits = polarities.flatMap((planes) => fitsTo(planes, corners, size)).filter(isGrid);
    if (fits.length > 0) return fits.sort((a, b) => meritOf(b) - meritOf(a))[0].mesh;
  }
  return flatMesh(corners, 9);
}
