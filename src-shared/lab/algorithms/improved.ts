import { candidatesOf, countOf, type Candidates } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Setup } from '../search.ts';

/** Lists each cell's candidates once, fills the cells with just one, and backtracks over the rest. */
export class Improved extends DepthFirst {
  /** Made from the clues alone, and never brought up to date. */
  private readonly lists: Candidates;
  private readonly cells: readonly Cell[];

  constructor(setup: Setup) {
    super(setup);
    this.lists = candidatesOf(CLASSIC, this.progress.grid);
    const choices = (cell: Cell): number => Math.min(countOf(this.lists[cell]), 2);
    // The sort is stable: empty lists, then lists of one, then all the others in the run's order.
    this.cells = this.stack.blanks.toSorted((a, b) => choices(a) - choices(b));
    this.openNextCell();
  }

  step(): void {
    const { stack } = this;
    if (stack.untried) {
      stack.place(stack.firstOf(stack.untried));
      this.openNextCell();
    } else {
      stack.takeBack();
    }
  }

  private openNextCell(): void {
    const { stack } = this;
    if (stack.isFull) return;
    const cell = this.cells[stack.depth];
    stack.open(cell, this.lists[cell] & stack.fitting(cell));
  }
}
