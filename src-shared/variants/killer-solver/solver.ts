import { perLayout } from '../../logic/tables.ts';
import { bitOf } from '../../puzzle/candidates.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { layoutOf, type Layout } from '../../puzzle/layout.ts';
import type { Cage, Rules } from '../../puzzle/rules.ts';
import { allHouses } from '../solver/cover.ts';
import type { SearchOptions } from '../solver/solver.ts';
import { housesAndAreas } from './areas.ts';
import { kernel } from './kernel.ts';

const MOST_SOLUTIONS = 64;
const NO_BUDGET = 2 ** 31 - 1;

/** Solves under one grid's houses and any cages, so that trying other cages compiles no layout. */
class KillerSolver {
  /** Guesses made in all, and one for each search: what budgets are counted in. */
  work = 0;
  private readonly layout: Layout;
  private readonly houseCount: number;
  private readonly areaCount: number;
  private readonly sets: Int32Array;

  constructor(layout: Layout) {
    const houses = allHouses(layout);
    this.layout = layout;
    this.houseCount = houses.length;
    ({ sets: this.sets, areaCount: this.areaCount } = housesAndAreas(layout, houses));
  }

  /**
   * Up to so many solutions (at most 64), the same each time. Undefined only if the budget runs
   * out. No cage may be empty or share a cell. An impossible sum or a repeat has no solution.
   */
  solve(
    cages: readonly Cage[],
    grid: Grid,
    limit: number,
    { budget = NO_BUDGET, without }: SearchOptions = {},
  ): Grid[] | undefined {
    const { exports, sets, cages: numbers, candidates, solutions } = kernel();
    const { size, allDigits } = this.layout;
    this.work++;
    sets.set(this.sets);
    let at = 0;
    for (const { sum, cells } of cages) {
      if (!Number.isInteger(sum) || sum < 1 || sum > size * size) return [];
      numbers[at++] = sum;
      numbers[at++] = cells.length;
      for (const cell of cells) numbers[at++] = cell;
    }
    for (let cell = 0; cell < grid.length; cell++)
      candidates[cell] = grid[cell] ? bitOf(grid[cell]) : allDigits;
    if (without) candidates[without.cell] &= ~bitOf(without.digit);
    const count = exports.solve(
      size,
      this.houseCount,
      this.areaCount,
      cages.length,
      Math.min(limit, MOST_SOLUTIONS),
      Math.max(0, Math.min(budget, NO_BUDGET)),
    );
    this.work += exports.guesses();
    if (count < 0) return undefined;
    return Array.from({ length: count }, (_, nth) =>
      solutions.slice(nth * grid.length, (nth + 1) * grid.length),
    );
  }
}

const solverOf = perLayout((layout) => new KillerSolver(layout));

/** The solver for these rules' size, regions, diagonals and windows. Their cages are ignored. */
export const killerSolverFor = (rules: Rules): KillerSolver =>
  solverOf(layoutOf({ ...rules, cages: undefined }));
