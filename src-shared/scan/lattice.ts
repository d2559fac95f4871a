// Grows a lattice of crossings outwards from one cell, then picks the cells of it
// that are the puzzle. Nothing relies on the grid's outline, which may be curved, run into a dark
// border or a crossword, or lie outside the picture.
import {
  between,
  centreOf,
  cross,
  frameAt,
  lengthOf,
  type Crossing,
  type Frame,
  type Quad,
} from './geometry.ts';
import { FAINTEST_LINE, sideDarkness, snap } from './lines.ts';
import type { Pyramid } from './picture.ts';
import { mean, median, range } from './statistics.ts';

/** Lines are numbered so that the seed lies between lines 9 and 10: any 9×9 around it fits. */
const SEED = 9;
const SIZE = 20;
const SLACK = 0.28;
const ATTEMPTS = 2;
const FEWEST_CROSSINGS = 45;

const SEED_CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

function isCellShaped({ across, down }: Frame): boolean {
  const [width, height] = [lengthOf(across), lengthOf(down)];
  const area = cross(across, down);
  return area > 60 && area > 0.6 * width * height && Math.max(width / height, height / width) < 2.6;
}

function seedCrossings(pyramid: Pyramid, seed: Quad, first: number): Crossing[] | undefined {
  // The patch of paper stops short of the middle of its lines.
  const centre = centreOf(seed);
  const guesses = SEED_CORNERS.map(([column, row], at) => ({
    ...between(centre, seed[at], 1.12),
    column: first + column,
    row: first + row,
  }));
  const crossings: Crossing[] = [];
  for (const { column, row } of guesses) {
    const { point, seen } = snap(pyramid, frameAt(guesses, column, row), SLACK);
    if (!seen) return undefined;
    crossings.push({ ...point, column, row });
  }
  return crossings;
}

/**
 * Every crossing that can be reached from the seed, the best supported first, as far as a grid of
 * the largest size could go.
 */
export function growLattice(pyramid: Pyramid, seed: Quad, largest = SEED): Crossing[] {
  const lines = 2 * largest + 2;
  const known: Crossing[] = [];
  const neighbours = new Int8Array(lines * lines);
  const attempts = new Int8Array(lines * lines);
  /** How many known neighbours a place needs for its next attempt. */
  const needed = new Int8Array(lines * lines).fill(2);
  const add = (crossing: Crossing): void => {
    const { column, row } = crossing;
    known.push(crossing);
    attempts[row * lines + column] = ATTEMPTS;
    for (let y = Math.max(0, row - 1); y <= Math.min(lines - 1, row + 1); y++) {
      for (let x = Math.max(0, column - 1); x <= Math.min(lines - 1, column + 1); x++) {
        neighbours[y * lines + x]++;
      }
    }
  };
  const nextPlace = (): number => {
    let [best, bestRank] = [-1, -Infinity];
    for (let at = 0; at < lines * lines; at++) {
      if (attempts[at] >= ATTEMPTS || neighbours[at] < needed[at]) continue;
      const away = Math.abs((at % lines) - largest - 0.5) + Math.abs(at / lines - largest - 1);
      const rank = neighbours[at] * 3 - away;
      if (rank > bestRank) [best, bestRank] = [at, rank];
    }
    return best;
  };

  seedCrossings(pyramid, seed, largest)?.forEach(add);
  for (let at = nextPlace(); at >= 0; at = nextPlace()) {
    const [column, row] = [at % lines, Math.floor(at / lines)];
    attempts[at]++;
    needed[at] = neighbours[at] + 2;
    const frame = frameAt(known, column, row);
    if (!isCellShaped(frame)) continue;
    const { point, seen } = snap(pyramid, frame, SLACK);
    if (seen && joinsLattice(pyramid, known, { ...point, column, row })) {
      add({ ...point, column, row });
    }
  }
  return known;
}

/** Print has many chance crossings, but few with an unbroken line to the next. */
const joinsLattice = (pyramid: Pyramid, known: readonly Crossing[], fresh: Crossing): boolean =>
  known.some(
    (other) =>
      Math.abs(other.column - fresh.column) + Math.abs(other.row - fresh.row) === 1 &&
      sideDarkness(pyramid, other, fresh) > FAINTEST_LINE,
  );

/** For each place, the darkness of the side that leaves it: `step` is 1 along a row, SIZE down. */
function sidesOf(pyramid: Pyramid, lattice: readonly Crossing[], step: number): number[] {
  const places = new Map(lattice.map((point) => [point.row * SIZE + point.column, point]));
  return range(SIZE * SIZE).map((at) => {
    const [from, to] = [places.get(at), places.get(at + step)];
    return from && to ? sideDarkness(pyramid, from, to) : 0;
  });
}

/** The crossings of the best ten by ten lines, numbered from 0 to 9. */
export function bestWindow(pyramid: Pyramid, lattice: readonly Crossing[]): Crossing[] | undefined {
  if (lattice.length < FEWEST_CROSSINGS) return undefined;
  const [flat, upright] = [sidesOf(pyramid, lattice, 1), sidesOf(pyramid, lattice, SIZE)];
  const typical = median([...flat, ...upright].filter((darkness) => darkness > FAINTEST_LINE));

  const scoreOfLines = (sides: number[], corner: number, along: number, next: number): number => {
    const lines = range(10).map((line) =>
      range(9).map((side) => sides[corner + line * next + side * along] / typical),
    );
    // A border is often a mere edge, or cut off, so it counts for less.
    const presence = lines.map(
      (line, at) => mean(line.map((side) => Math.min(1, side * 2.5))) * (at % 9 === 0 ? 0.4 : 1),
    );
    // Where other ruled lines adjoin the grid, its heavier box lines tell where it is.
    const weights = lines.map((line) => Math.min(3, median(line)));
    const boxes =
      mean([weights[3], weights[6]]) - mean([1, 2, 4, 5, 7, 8].map((at) => weights[at]));
    return mean(presence) + 0.05 * Math.min(1, boxes);
  };

  let [left, top, bestScore] = [0, 0, -Infinity];
  for (let row = 1; row <= SEED; row++) {
    for (let column = 1; column <= SEED; column++) {
      const corner = row * SIZE + column;
      const score = scoreOfLines(flat, corner, 1, SIZE) + scoreOfLines(upright, corner, SIZE, 1);
      if (score > bestScore) [left, top, bestScore] = [column, row, score];
    }
  }
  const inside = lattice
    .map((crossing) => ({ ...crossing, column: crossing.column - left, row: crossing.row - top }))
    .filter(({ column, row }) => Math.min(column, row) >= 0 && Math.max(column, row) <= 9);
  return inside.length < FEWEST_CROSSINGS ? undefined : inside;
}
