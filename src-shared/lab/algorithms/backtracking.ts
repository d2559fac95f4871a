import type { Setup } from '../search.ts';
import { DepthFirst } from '../trail.ts';

/** Takes the next empty cell, tries each digit that fits, and steps back when none does. */
export class Backtracking extends DepthFirst {
  constructor(setup: Setup) {
    super(setup);
    this.openNextCell();
  }

  step(): void {
    const { trail } = this;
    if (trail.untried) {
      trail.place(trail.firstOf(trail.untried));
      this.openNextCell();
    } else {
      trail.takeBack();
    }
  }

  private openNextCell(): void {
    const { trail } = this;
    if (trail.isFull) return;
    const cell = trail.blanks[trail.depth];
    trail.open(cell, trail.fitting(cell));
  }
}
