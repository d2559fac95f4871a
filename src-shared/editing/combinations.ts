import { digitsIn, withCells, type BoardState } from '../puzzle/board-state.ts';
import { canMeetSum, combinationsOf, sumCellOf } from '../puzzle/cages.ts';
import {
  bitOf,
  candidatesOf,
  digitsOf,
  lowestDigit,
  maskOf,
  type Candidates,
  type Mask,
} from '../puzzle/candidates.ts';
import { symbolOf, type Cell } from '../puzzle/cells.ts';
import { digitAt, type Grid, type GridString } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Cage } from '../puzzle/rules.ts';

/** A set of digits that makes a cage's sum. */
export interface Combination {
  readonly digits: Mask;
  /** The digits on the board leave no way to put these in the cage's cells. */
  readonly ruledOut: boolean;
  /** By the player. */
  readonly struck: boolean;
}

const combinationText = (digits: Mask): string => digitsOf(digits).map(symbolOf).join('');

export const struckIn = (struckCombinations: string): string[] =>
  struckCombinations.split(' ').filter(Boolean);

/** Whether each cell can take a different one of the digits, by augmenting paths. */
function canShareOut(digits: Mask, choices: readonly Mask[]): boolean {
  const holders = new Map<number, number>();
  let tried = 0;
  const place = (index: number): boolean => {
    for (let open; (open = choices[index] & digits & ~tried);) {
      const digit = lowestDigit(open);
      tried |= bitOf(digit);
      const holder = holders.get(digit);
      if (holder !== undefined && !place(holder)) continue;
      holders.set(digit, index);
      return true;
    }
    return false;
  };
  return choices.every((_, index) => {
    tried = 0;
    return place(index);
  });
}

/** It goes by the digits on the board alone: notes may be wrong, and are for the player to weigh. */
function fittingCombinations(size: number, cage: Cage, grid: Grid, possible: Candidates): Mask[] {
  const choices = cage.cells.map((cell) => (grid[cell] ? bitOf(grid[cell]) : possible[cell]));
  return combinationsOf(size, cage.cells.length, cage.sum).filter((digits) =>
    canShareOut(digits, choices),
  );
}

export function cageCombinations(layout: Layout, board: BoardState, cage: Cage): Combination[] {
  const grid = digitsIn(board);
  const fitting = fittingCombinations(layout.size, cage, grid, candidatesOf(layout, grid));
  const struck = struckIn(board[sumCellOf(cage)].struckCombinations);
  return combinationsOf(layout.size, cage.cells.length, cage.sum).map((digits) => ({
    digits,
    ruledOut: !fitting.includes(digits),
    struck: struck.includes(combinationText(digits)),
  }));
}

/**
 * The cells of every cage that has no combination left. One that only has a repeat is left out: the
 * repeat is marked, and the sum may be right.
 */
export function cellsInStuckCages(layout: Layout, grid: Grid): Cell[] {
  const { size, cages } = layout.rules;
  if (!cages) return [];
  const possible = candidatesOf(layout, grid);
  return cages.flatMap((cage) => {
    const digits = cage.cells.map((cell) => grid[cell]).filter(Boolean);
    const canAddUp =
      new Set(digits).size < digits.length
        ? canMeetSum(size, cage, grid)
        : fittingCombinations(size, cage, grid, possible).length > 0;
    return canAddUp ? [] : cage.cells;
  });
}

/** For each blank, the digits that no peer holds and that a combination of its cage has. */
export function fittingDigits(layout: Layout, grid: Grid): Mask[] {
  const possible = candidatesOf(layout, grid);
  const fitting = [...possible];
  for (const cage of layout.rules.cages ?? []) {
    const digits = fittingCombinations(layout.size, cage, grid, possible).reduce(
      (a, b) => a | b,
      0,
    );
    // With a mistake on the board there may be none, and emptied cells would only puzzle.
    if (digits) for (const cell of cage.cells) fitting[cell] &= digits;
  }
  return fitting;
}

/** The player has struck out the combination that a cage really holds. */
export interface MissingCombination {
  readonly kind: 'missing-combination';
  readonly cage: Cage;
  readonly digits: Mask;
}

export function missingCombination(
  { rules }: Layout,
  board: BoardState,
  solution: GridString,
): MissingCombination | undefined {
  for (const cage of rules.cages ?? []) {
    const digits = maskOf(cage.cells.map((cell) => digitAt(solution, cell)));
    const struck = struckIn(board[sumCellOf(cage)].struckCombinations);
    if (struck.includes(combinationText(digits)) && cage.cells.some((cell) => !board[cell].digit))
      return { kind: 'missing-combination', cage, digits };
  }
  return undefined;
}

/** Strikes a combination out, or brings it back. */
export function withCombinationToggled(board: BoardState, cage: Cage, digits: Mask): BoardState {
  const text = combinationText(digits);
  return withCells(board, [sumCellOf(cage)], ({ struckCombinations }) => {
    const struck = struckIn(struckCombinations);
    const next = struck.includes(text) ? struck.filter((one) => one !== text) : [...struck, text];
    return { struckCombinations: next.sort().join(' ') };
  });
}
