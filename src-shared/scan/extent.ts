// Finds how many cells a lattice has each way, for grids that are not nine by nine.
import { isSudokuSize } from '../puzzle/rules.ts';
import { frameAt, type Crossing, type Point } from './geometry.ts';
import { FAINTEST_LINE, sideDarkness } from './lines.ts';
import type { Pyramid } from './picture.ts';
import { median, placeOfMost, range } from './statistics.ts';

export interface Square {
  readonly size: number;
  /** Numbered from its top left corner. */
  readonly crossings: readonly Crossing[];
}

/** A row or column belongs to the grid if it has this share of the lines that the best one has. */
const RULED = 0.4;
const FEWEST_CROSSINGS = 20;
/** The share of a grid's crossings that must have been seen. */
const SEEN = 0.45;

/** The first of the columns that lines run through, and how many there are. */
function ruledColumns(pyramid: Pyramid, lattice: readonly Crossing[]): [number, number] {
  const columns = lattice.map(({ column }) => column);
  // A border may be cut off, or a mere edge, so one more column is tried on each side.
  const first = Math.min(...columns) - 1;
  const known = new Map(lattice.map((point) => [`${point.column} ${point.row}`, point]));
  const rows = [...new Set(lattice.map(({ row }) => row))];
  const strips = range(Math.max(...columns) - first + 1).map((strip) =>
    rows.map((row) => {
      const ends = [first + strip, first + strip + 1];
      if (!ends.some((column) => known.has(`${column} ${row}`))) return 0;
      const [from, to] = ends.map(
        (column): Point => known.get(`${column} ${row}`) ?? frameAt(lattice, column, row).origin,
      );
      return sideDarkness(pyramid, from, to);
    }),
  );
  const typical = median(strips.flat().filter((darkness) => darkness > FAINTEST_LINE));
  const enough = Math.max(FAINTEST_LINE, 0.1 * typical);
  const counts = strips.map((sides) => sides.filter((darkness) => darkness > enough).length);
  const best = placeOfMost(counts);
  let [left, right] = [best, best];
  while (counts[left - 1] > RULED * counts[best]) left--;
  while (counts[right + 1] > RULED * counts[best]) right++;
  return [first + left, right - left + 1];
}

/** The lattice's ruled cells, if they make a square of a Sudoku's size. */
export function squareIn(pyramid: Pyramid, lattice: readonly Crossing[]): Square | undefined {
  if (lattice.length < FEWEST_CROSSINGS) return undefined;
  const transposed = lattice.map((point) => ({ ...point, column: point.row, row: point.column }));
  const [left, size] = ruledColumns(pyramid, lattice);
  if (!isSudokuSize(size)) return undefined;
  const [top, height] = ruledColumns(pyramid, transposed);
  const crossings = lattice
    .map((crossing) => ({ ...crossing, column: crossing.column - left, row: crossing.row - top }))
    .filter(({ column, row }) => Math.min(column, row) >= 0 && Math.max(column, row) <= size);
  const isSeen = crossings.length > SEEN * (size + 1) ** 2;
  return height === size && isSeen ? { size, crossings } : undefined;
}
