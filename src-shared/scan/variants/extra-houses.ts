// Notices Sudoku X's diagonals and Windoku's windows. An app's highlight follows one row, column
// and box, so it never lines up with most of either.
import type { Cell } from '../../puzzle/cells.ts';
import { boxShapeOf, layoutOf } from '../../puzzle/layout.ts';
import { minus, type Point } from '../geometry.ts';
import { colourGap, type Colour } from '../ink.ts';
import { pointAt, sizeOf, type Mesh } from '../mesh.ts';
import type { Pyramid } from '../picture.ts';
import { mean, median, quantile, range } from '../statistics.ts';
import type { Proposal } from './proposal.ts';
import { profiler, sidesOf, type Side } from './sides.ts';

type Kind = 'diagonals' | 'windows';

/** Shares of the places at which a mark should show: enough to read it, and to be sure either way. */
const SHOWN = 0.62;
const SURE = 0.75;
const UNLIKELY = 0.45;
const FAINTEST_SHADE = 0.035;
const FAINTEST_DIAGONAL = 0.035;
/** Against a plain mark. It is given up only if the puzzle is proper without it and not with it. */
const MOST_COST = 4;

const NO_STEP = [0, 0, 0];
/** From a crossing along a diagonal, short of the digit. A cage's corner darkens only one of them. */
const STRETCHES = [
  [0.11, 0.14, 0.17],
  [0.21, 0.24, 0.27],
];

function housesOf(size: number, kind: Kind): (readonly Cell[])[] {
  if (boxShapeOf(size).height === 1) return [];
  const { houses } = layoutOf({ size, [kind]: true });
  return houses.slice(3 * size);
}

/** 1 for a side that leads into the cells, -1 for one that leads out, else 0. */
const wayInto = (cells: readonly Cell[], [first, second]: Side): number =>
  Number(cells.includes(second)) - Number(cells.includes(first));

/** The share of the houses' edges at which the paper takes on one and the same shade. */
function shadedShare(size: number, kind: Kind, steps: readonly Colour[]): number {
  const houses = housesOf(size, kind);
  const cells = houses.flat();
  const others = housesOf(size, kind === 'windows' ? 'diagonals' : 'windows').flat();
  const sides = sidesOf(size).map((side, at) => ({ side, at, way: wayInto(cells, side) }));
  const edges = sides.filter(({ way }) => way !== 0);
  if (edges.length === 0) return 0;
  const shade = range(3).map((part) => median(edges.map(({ at, way }) => way * steps[at][part])));
  const depth = colourGap(shade, NO_STEP);
  const stepAt = (at: number): number =>
    shade.reduce((total, value, part) => total + value * steps[at][part], 0) / depth ** 2;
  // Shaded clues may happen to lie on the diagonals, but then they lie elsewhere too.
  const elsewhere = sides
    .filter(({ side, way }) => way === 0 && wayInto(others, side) === 0)
    .map(({ at }) => Math.abs(stepAt(at)));
  if (depth < FAINTEST_SHADE || (elsewhere.length > 0 && quantile(elsewhere, 0.7) > 0.5)) return 0;
  const shareAmong = (some: typeof edges): number =>
    mean(some.map(({ at, way }) => Number(way * stepAt(at) > 0.4)));
  const ofEach = houses.map((house) =>
    shareAmong(edges.filter(({ side }) => wayInto(house, side) !== 0)),
  );
  return Math.min(shareAmong(edges), 2 * Math.min(...ofEach));
}

function depthOfLine(levels: Float32Array): number {
  const paper = Math.min(Math.max(...levels.subarray(0, 3)), Math.max(...levels.subarray(8)));
  return (paper - Math.min(...levels.subarray(3, 8))) / (paper + 10);
}

/** The share of the fainter diagonal along which a line is drawn. */
export function drawnDiagonalShare(pyramid: Pyramid, mesh: Mesh): number {
  const size = sizeOf(mesh);
  const profileOf = profiler(pyramid, mesh);
  const shares = [1, -1].map((way) => {
    const at = (step: number, aside = 0): Point =>
      pointAt(mesh, (way > 0 ? step : size - step) + aside, step - way * aside);
    const depths = range(2 * size).map((half) => {
      const [crossing, onwards] = [Math.ceil(half / 2), half % 2 === 0 ? 1 : -1];
      const frame = {
        origin: at(crossing),
        across: minus(at(crossing + onwards), at(crossing)),
        down: minus(at(crossing + onwards / 2, 0.35), at(crossing + onwards / 2, -0.35)),
      };
      return Math.min(...STRETCHES.map((places) => depthOfLine(profileOf(frame, 5, places))));
    });
    return mean(depths.map((depth) => Number(depth > FAINTEST_DIAGONAL)));
  });
  return Math.min(...shares);
}

export const isShown = (share: number): boolean => share > SHOWN;

function proposalsFor(size: number, kind: Kind, share: number): Proposal[] {
  if (share < UNLIKELY) return [{ rules: {}, cost: 0, doubts: [] }];
  const read = isShown(share);
  const doubt = { kind, read, crop: { left: 0, top: 0, width: size, height: size } };
  const [marked, plain] = [{ [kind]: true }, {}];
  return [
    {
      rules: read ? marked : plain,
      cost: 0,
      doubts: read && share < SURE ? [{ ...doubt, settled: false }] : [],
    },
    {
      rules: read ? plain : marked,
      cost: Math.min(MOST_COST, 20 * Math.abs(share - SHOWN)),
      doubts: [{ ...doubt, settled: true }],
    },
  ];
}

/** The ways to read the diagonals, and those to read the windows. */
export function extraHouseProposals(
  size: number,
  steps: readonly Colour[],
  drawnShare: number,
): Proposal[][] {
  const diagonals = Math.max(drawnShare, shadedShare(size, 'diagonals', steps));
  const windows = size === 9 ? shadedShare(size, 'windows', steps) : 0;
  return [proposalsFor(size, 'diagonals', diagonals), proposalsFor(size, 'windows', windows)];
}
