import { candidatesOf, hasDigit } from '../puzzle/candidates.ts';
import type { Candidate } from '../puzzle/cells.ts';
import { gridOf, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { optionsOf, type Constraint } from './constraints.ts';
import type { Frame } from './frame.ts';
import type { Choice } from './search.ts';

export interface Branch extends Candidate {
  /** `taken` is on the board now, and `failed` has been taken back. */
  readonly state: 'taken' | 'failed' | 'untried';
}

/** A row of the drawn tree: one depth's options, or several depths that had only one each. */
export type TreeRow =
  | { readonly constraint: Constraint; readonly branches: readonly Branch[] }
  | { readonly forced: number };

export interface SearchTree {
  /** From the top down. The last is what the search works on next, unless the grid is full. */
  readonly rows: readonly TreeRow[];
  /** The depths above the first row. */
  readonly hidden: number;
}

/** The newest depths always have a row each, so that the current node is never folded away. */
const NEVER_FOLDED = 2;

/** A depth-first tree is read from left to right, whatever order the digits are tried in. */
const LEFT_TO_RIGHT: readonly Branch['state'][] = ['failed', 'taken', 'untried'];

function branchesOf(grid: Grid, { constraint, untried, cell: taken }: Choice): Branch[] {
  const before = taken === undefined ? grid : grid.with(taken, 0);
  const candidates = candidatesOf(CLASSIC, before);
  const branches = optionsOf(constraint).flatMap(({ cell, digit }, index): Branch | [] => {
    if (!hasDigit(candidates[cell], digit)) return [];
    const isTaken = cell === taken && digit === grid[cell];
    return {
      cell,
      digit,
      state: isTaken ? 'taken' : hasDigit(untried, index + 1) ? 'untried' : 'failed',
    };
  });
  return branches.sort((a, b) => LEFT_TO_RIGHT.indexOf(a.state) - LEFT_TO_RIGHT.indexOf(b.state));
}

/** The part of the tree round the current node that fits in so many rows. */
export function searchTreeOf(
  { grid: digits, path }: Pick<Frame, 'grid' | 'path'>,
  mostRows: number,
): SearchTree {
  const grid = gridOf(digits);
  const rows: TreeRow[] = [];
  let depth = path.length - 1;
  for (; depth >= 0; depth--) {
    const { constraint, cell } = path[depth];
    const branches = branchesOf(grid, path[depth]);
    const [below] = rows;
    const folds = branches.length === 1 && rows.length > NEVER_FOLDED;
    const forcedBelow = !folds
      ? 0
      : 'forced' in below
        ? below.forced
        : Number(below.branches.length === 1);
    if (forcedBelow > 0) rows[0] = { forced: forcedBelow + 1 };
    else if (rows.length < mostRows) rows.unshift({ constraint, branches });
    else break;
    if (cell !== undefined) grid[cell] = 0;
  }
  return { rows, hidden: depth + 1 };
}
