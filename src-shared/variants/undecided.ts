import type { Cell } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { searchOf } from './search.ts';

/** In guesses: for one cell, and for all. */
const BUDGET = { each: 3000, all: 30_000 };

/** The cells that hold another digit in some other solution, as far as the budget shows them. */
export function undecidedCells(layout: Layout, givens: Grid, solution: Grid): Cell[] {
  const solver = searchOf(layout);
  const lastWork = solver.work + BUDGET.all;
  const undecided = new Uint8Array(givens.length);
  for (const cell of layout.cells) {
    if (givens[cell] || undecided[cell] || solver.work > lastWork) continue;
    const without = { cell, digit: solution[cell] };
    const [other] = solver.solve(givens, 1, { without, budget: BUDGET.each }) ?? [];
    other?.forEach((digit, at) => (undecided[at] |= Number(digit !== solution[at])));
  }
  return layout.cells.filter((cell) => undecided[cell]);
}
