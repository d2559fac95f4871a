import { dividedBoxes } from './boxes.ts';
import {
  areaOf,
  centreOf,
  contains,
  distance,
  isConvex,
  perspectiveOf,
  type Crossing,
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
  supportOf,
  turned,
  type Mesh,
  type Support,
} from './mesh.ts';
import { inverted, type Pyramid } from './picture.ts';
import { seedsIn, surroundingsOf } from './seeds.ts';
import { range } from './statistics.ts';

interface Found extends Support {
  readonly mesh: Mesh;
}

interface Attempt {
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

const isGrid = ({ overall, weakest }: Support): boolean => overall > 0.75 && weakest > 0.4;
const meritOf = ({ overall, weakest, darkness }: Support): number =>
  overall + 0.2 * weakest + 0.03 * Math.log(darkness + 0.001);

function gridOn(pyramid: Pyramid, lattice: readonly Crossing[]): Found | undefined {
  const window = bestWindow(pyramid, lattice);
  if (!window) return undefined;
  const mesh = fitMesh(pyramid, window);
  if (!isConvex(cornersOf(mesh))) return undefined;
  const support = supportOf(pyramid, mesh);
  return isGrid(support) ? { mesh, ...support } : undefined;
}

function gridOnBoxes(pyramid: Pyramid, lattice: readonly Crossing[]): Found | undefined {
  const crossings = dividedBoxes(lattice);
  if (!crossings) return undefined;
  const mesh = fitMesh(pyramid, crossings);
  return { mesh, ...supportOf(pyramid, mesh) };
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
  found: Found[],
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

function search(pyramid: Pyramid): Found[] {
  const found: Found[] = [];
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
  return found;
}

const overlap = (a: Mesh, b: Mesh): boolean =>
  [22, 27, 72, 77].some((at) => contains(cornersOf(a), b[at]) || contains(cornersOf(b), a[at]));

/** Every nine by nine grid in the picture, the largest first. Its digits may yet lie sideways. */
export function findGrids(pyramid: Pyramid): Mesh[] {
  const found = search(pyramid);
  const [{ values, scale }] = pyramid;
  const isTheSubject = ({ mesh, overall }: Found): boolean =>
    overall > CERTAIN && areaOf(cornersOf(mesh)) > (values.length * scale ** 2) / 6;
  // Light lines on a dark ground are sought too, unless the picture is plainly of something else.
  if (!found.some(isTheSubject)) found.push(...search(pyramid.map(inverted)));
  const meshes: Mesh[] = [];
  for (const { mesh } of found.sort((a, b) => meritOf(b) - meritOf(a))) {
    if (!meshes.some((better) => overlap(better, mesh))) meshes.push(levelled(mesh));
  }
  return meshes.sort((a, b) => cellSizeOf(b) - cellSizeOf(a));
}

/** The grid that a person has marked: on its own lines where they show, or else evenly divided. */
export function gridWithin(pyramid: Pyramid, corners: Quad): Mesh {
  const flat = flatMesh(corners);
  const isMarked = (mesh: Mesh): boolean =>
    cornersOf(mesh).every((corner, at) => distance(corner, corners[at]) < 0.7 * cellSizeOf(flat));
  const fits = [pyramid, pyramid.map(inverted)].flatMap((planes) => {
    const near = fitMesh(planes, crossingsOf(flat), 0.45);
    const middle = middleCell([near[44], near[45], near[55], near[54]], 1);
    const grown = gridOn(planes, growLattice(planes, middle));
    const turns = grown ? range(4).map((count) => turned(grown.mesh, count)) : [];
    return [...turns, near].filter(isMarked).map((mesh) => ({ mesh, ...supportOf(planes, mesh) }));
  });
  return fits.filter(isGrid).sort((a, b) => meritOf(b) - meritOf(a))[0]?.mesh ?? flat;
}
