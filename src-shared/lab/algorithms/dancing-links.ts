import { CELLS, DIGITS } from '../../classic/cells.ts';
import { bitOf } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import { CONSTRAINTS, constraintsMetBy, optionsOf, type Constraint } from '../constraints.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Setup } from '../search.ts';

// The exact-cover matrix has a column for each constraint and a row for each digit in each cell. Its
// nodes are numbered: first the columns' heads, then the four ones of each row side by side.
const HEADS = CONSTRAINTS.length;
const ROOT = HEADS;
const NODES = HEADS + 729 * 4;

const firstNodeOf = (cell: Cell, digit: Digit): number => HEADS + (cell * 9 + digit - 1) * 4;
/** The node so many places to the right in the same row, going round. */
const beside = (node: number, places: number): number => (node & ~3) | ((node + places) & 3);

const COLUMN = Uint16Array.from([
  ...CONSTRAINTS,
  ...CELLS.flatMap((cell) => DIGITS.flatMap((digit) => constraintsMetBy({ cell, digit }))),
]);
const OPTION = new Uint8Array(NODES);
const FULL_UP = new Uint16Array(NODES);
const FULL_DOWN = new Uint16Array(NODES);
for (const constraint of CONSTRAINTS) {
  const ones = optionsOf(constraint).map(({ cell, digit }) =>
    COLUMN.indexOf(constraint, firstNodeOf(cell, digit)),
  );
  ones.forEach((node, index) => (OPTION[node] = index + 1));
  linkInRing([constraint, ...ones], FULL_UP, FULL_DOWN);
}

function linkInRing(nodes: readonly number[], previous: Uint16Array, next: Uint16Array): void {
  nodes.forEach((node, index) => {
    next[node] = nodes[(index + 1) % nodes.length];
    previous[next[node]] = node;
  });
}

/** Knuth's Algorithm X: picks rows of the matrix until every column is covered exactly once. */
export class DancingLinks extends DepthFirst {
  private readonly up = FULL_UP.slice();
  private readonly down = FULL_DOWN.slice();
  private readonly left = new Uint16Array(HEADS + 1);
  private readonly right = new Uint16Array(HEADS + 1);
  private readonly sizes = new Uint8Array(HEADS).fill(9);

  constructor(setup: Setup) {
    super(setup);
    linkInRing([ROOT, ...this.stack.inOrder(CONSTRAINTS)], this.left, this.right);
    const { grid } = this.progress;
    for (const cell of CELLS) if (grid[cell]) this.coverRow(firstNodeOf(cell, grid[cell]));
    this.openShortestColumn();
  }

  step(): void {
    const { stack } = this;
    if (stack.untried) {
      stack.place(stack.firstOf(stack.untried));
      this.coverRow(firstNodeOf(stack.cell, stack.digit));
      this.openShortestColumn();
    } else {
      stack.takeBack();
      this.uncoverRow(firstNodeOf(stack.cell, stack.digit));
    }
  }

  private openShortestColumn(): void {
    const { right, down, sizes } = this;
    let best = right[ROOT];
    if (best === ROOT) return;
    for (let column = best; column !== ROOT; column = right[column]) {
      if (sizes[column] < sizes[best]) best = column;
    }
    let rows = 0;
    for (let node = down[best]; node !== best; node = down[node]) rows |= bitOf(OPTION[node]);
    this.stack.open(best, rows);
  }

  private coverRow(first: number): void {
    for (let node = first; node < first + 4; node++) this.cover(COLUMN[node]);
  }

  private uncoverRow(first: number): void {
    for (let node = first + 3; node >= first; node--) this.uncover(COLUMN[node]);
  }

  /** Unlinks a column, and every row that has a one in it. */
  private cover(column: Constraint): void {
    const { up, down, left, right } = this;
    right[left[column]] = right[column];
    left[right[column]] = left[column];
    for (let row = down[column]; row !== column; row = down[row]) {
      for (let places = 1; places <= 3; places++) {
        const node = beside(row, places);
        down[up[node]] = down[node];
        up[down[node]] = up[node];
        this.sizes[COLUMN[node]]--;
      }
    }
  }

  /** The dance: an unlinked node still points at its neighbours, so it can step back in. */
  private uncover(column: Constraint): void {
    const { up, down, left, right } = this;
    for (let row = up[column]; row !== column; row = up[row]) {
      for (let places = 3; places >= 1; places--) {
        const node = beside(row, places);
        down[up[node]] = up[down[node]] = node;
        this.sizes[COLUMN[node]]++;
      }
    }
    right[left[column]] = left[right[column]] = column;
  }
}
