import { DepthFirst } from '../depth-first.ts';
import type { Setup } from '../search.ts';

/** Takes the next empty cell, tries each digit that fits, and steps back when none does. */
export class Backtracking extends DepthFirst {
  constructor(setup: Setup) {
    super(setup);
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
    const cell = stack.blanks[stack.depth];
    stack.open(cell, stack.fitting(cell));
  }
}
