import { candidatesOf, digitsOf } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { Fix, Slip, Typos } from '../puzzle/fix.ts';
import { gridStringOf, implicatedCells, repeatedCells, type Grid } from '../puzzle/grid.ts';
import type { Layout } from '../puzzle/layout.ts';
import { neighboursOf } from '../puzzle/neighbours.ts';
import { searchOf } from './search.ts';

/** In guesses: for one search, and for all, where each counts as many times as there are cells. */
const BUDGET = { each: 3000, all: 12_000_000, allWithCages: 3_000_000 };

/** Setting a search up costs about as much as so many guesses. */
const SETTING_UP = 10;

/** A slip's share of all slips. The ways in which it can happen share that between them. */
const SHARES = { wrong: 0.35, missed: 0.3, moved: 0.25, swapped: 0.05, extra: 0.05 };

/** How much likelier a fix is if it leaves the clues in a symmetric pattern, as setters do. */
const SYMMETRIC = 1000;

interface Repair {
  readonly slip: Slip & { readonly kind: keyof typeof SHARES };
  readonly meant: Grid;
  readonly compare: readonly Cell[];
}

/** Up to two solutions of a grid, or undefined once there is no budget left to tell. */
type Solve = (grid: Grid) => Grid[] | undefined;

function budgetedSolve(layout: Layout): Solve {
  const solver = searchOf(layout);
  let left = (layout.rules.cages?.length ? BUDGET.allWithCages : BUDGET.all) / layout.cells.length;
  return (grid) => {
    if (left <= 0) return undefined;
    const before = solver.work;
    const solutions = solver.solve(grid, 2, { budget: BUDGET.each });
    left -= solver.work - before + SETTING_UP;
    return solutions;
  };
}

/** Clues that could be added. One that two known solutions share cannot single either out. */
function* missedClues(layout: Layout, grid: Grid, known: Grid[], solve: Solve): Iterable<Repair> {
  const candidates = candidatesOf(layout, grid);
  for (const cell of layout.cells) {
    for (const digit of digitsOf(candidates[cell])) {
      if (known.filter((solution) => solution[cell] === digit).length > 1) continue;
      const meant = grid.with(cell, digit);
      const solutions = solve(meant) ?? [];
      known.push(
        ...solutions.filter(
          (found) => !known.some((old) => old.every((held, at) => held === found[at])),
        ),
      );
      if (solutions.length === 1)
        yield { slip: { kind: 'missed', cell, digit }, meant, compare: [cell] };
    }
  }
}

/** Every way to change or move one clue, if the others allow any solution. */
function* changesOf(layout: Layout, grid: Grid, cell: Cell, solve: Solve): Iterable<Repair> {
  const typed = grid[cell];
  const rest = grid.with(cell, 0);
  const solutions = solve(rest);
  if (solutions?.length === 0) return;
  if (solutions?.length === 1)
    yield { slip: { kind: 'extra', cell, typed }, meant: rest, compare: [cell] };
  const changes: Repair[] = [];
  for (const digit of digitsOf(candidatesOf(layout, rest)[cell])) {
    if (digit === typed) continue;
    changes.push({
      slip: { kind: 'wrong', cell, typed, digit },
      meant: rest.with(cell, digit),
      compare: [cell],
    });
  }
  for (const to of neighboursOf(layout.size, cell).filter((next) => !grid[next])) {
    changes.push({
      slip: { kind: 'moved', from: cell, to, digit: typed },
      meant: rest.with(to, typed),
      compare: [cell, to],
    });
  }
  yield* changes.filter(({ meant }) => solve(meant)?.length === 1);
}

function* swappedClues(layout: Layout, grid: Grid, solve: Solve): Iterable<Repair> {
  const clues = layout.cells.filter((cell) => grid[cell]);
  for (const [nth, second] of clues.slice(1).entries()) {
    const first = clues[nth];
    if (layout.rowOf(first) !== layout.rowOf(second)) continue;
    const meant = grid.with(first, grid[second]).with(second, grid[first]);
    if (repeatedCells(layout, meant).length > 0 || solve(meant)?.length !== 1) continue;
    yield { slip: { kind: 'swapped', first, second }, meant, compare: [first, second] };
  }
}

function* repairsOf(layout: Layout, grid: Grid, suspects: readonly Cell[]): Iterable<Repair> {
  const solve = budgetedSolve(layout);
  // Without cages, a proper puzzle lacks at most one digit, and one fix brings in at most one more.
  if (
    !layout.rules.cages?.length &&
    layout.digits.filter((digit) => !grid.includes(digit)).length > 2
  )
    return;
  const solutions = solve(grid) ?? [];
  if (solutions.length === 1) return;
  if (solutions.length > 1) yield* missedClues(layout, grid, solutions, solve);
  for (const cell of suspects) yield* changesOf(layout, grid, cell, solve);
  yield* swappedClues(layout, grid, solve);
}

function oddsOf({ size, cells, rowOf, columnOf, cellAt }: Layout, { slip, meant }: Repair): number {
  const ways = { wrong: size - 1, missed: 1, moved: 4, swapped: 1, extra: 2 * size }[slip.kind];
  const images = [
    (cell: Cell) => cells.length - 1 - cell,
    (cell: Cell) => cellAt(rowOf(cell), size - 1 - columnOf(cell)),
    (cell: Cell) => cellAt(size - 1 - rowOf(cell), columnOf(cell)),
    (cell: Cell) => cellAt(columnOf(cell), rowOf(cell)),
  ];
  const symmetric = images.some((image) =>
    cells.every((cell) => !meant[cell] === !meant[image(cell)]),
  );
  return (SHARES[slip.kind] / ways) * (symmetric ? SYMMETRIC : 1);
}

/** The slips of one clue, or of two neighbours, that may have spoilt a puzzle. A proper one has none. */
export function findTypos(layout: Layout, grid: Grid): Typos {
  const implicated = implicatedCells(layout, grid);
  const suspects = implicated.length > 0 ? implicated : layout.cells.filter((cell) => grid[cell]);
  const fixes = [...repairsOf(layout, grid, suspects)]
    .map((repair) => ({ ...repair, odds: oddsOf(layout, repair) }))
    .sort((a, b) => b.odds - a.odds)
    .map(({ slip, meant, compare }): Fix => ({
      ...slip,
      puzzle: gridStringOf(meant),
      compare,
      retype: [],
    }));
  return { fixes, implicated };
}
