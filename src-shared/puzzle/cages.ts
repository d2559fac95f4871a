import { bitOf, type Mask } from './candidates.ts';
import type { Cell } from './cells.ts';
import type { Cage, Rules } from './rules.ts';

/** The sum of one row, column or box: 45 on a 9×9 grid. */
export const houseTotal = (size: number): number => (size * (size + 1)) / 2;

/** The sum of the whole grid: 405 on a 9×9 grid. */
export const gridTotal = (size: number): number => size * houseTotal(size);

export const cageTotal = (cages: readonly Cage[]): number =>
  cages.reduce((total, { sum }) => total + sum, 0);

/** What this many different digits can add up to. They can make every sum between the two. */
export const sumRange = (size: number, count: number): { least: number; most: number } => ({
  least: houseTotal(count),
  most: houseTotal(size) - houseTotal(size - count),
});

export const cageAt = ({ cages }: Rules, cell: Cell): Cage | undefined =>
  cages?.find(({ cells }) => cells.includes(cell));

export const cagesHolding = (rules: Rules, cells: readonly Cell[]): Cage[] => [
  ...new Set(cells.flatMap((cell) => cageAt(rules, cell) ?? [])),
];

/** The cell that a cage's sum is written in: its first in reading order. */
export const sumCellOf = ({ cells }: Pick<Cage, 'cells'>): Cell => Math.min(...cells);

const combinations = new Map<number, readonly Mask[]>();

/** The sets of `count` different digits up to `size` that add up to `sum`: 169 before 178. */
export function combinationsOf(size: number, count: number, sum: number): readonly Mask[] {
  const { least, most } = sumRange(size, count);
  if (count < 0 || count > size || sum < least || sum > most) return [];
  const key = (sum * 32 + count) * 32 + size;
  const known = combinations.get(key);
  if (known) return known;

  const found: Mask[] = [];
  const extend = (chosen: Mask, from: number, cellsLeft: number, sumLeft: number): void => {
    if (cellsLeft === 0 && sumLeft === 0) found.push(chosen);
    for (let digit = from; cellsLeft > 0 && digit <= Math.min(size, sumLeft); digit++) {
      extend(chosen | bitOf(digit), digit + 1, cellsLeft - 1, sumLeft - digit);
    }
  };
  extend(0, 1, count, sum);
  combinations.set(key, found);
  return found;
}

/**
 * Whether a cage can still add up, going by its own digits alone. A repeated digit is a clash
 * between peers, and is no fault of the sum unless that is wrong too.
 */
export function canMeetSum(size: number, { sum, cells }: Cage, grid: ArrayLike<number>): boolean {
  let [used, blanks, left] = [0, 0, sum];
  for (const cell of cells) {
    if (grid[cell]) [used, left] = [used | bitOf(grid[cell]), left - grid[cell]];
    else blanks++;
  }
  return combinationsOf(size, blanks, left).some((digits) => (digits & used) === 0);
}

/** The cells of every cage that can no longer add up. */
export const cellsInUnmetCages = ({ size, cages = [] }: Rules, grid: ArrayLike<number>): Cell[] =>
  cages.flatMap((cage) => (canMeetSum(size, cage, grid) ? [] : cage.cells));
