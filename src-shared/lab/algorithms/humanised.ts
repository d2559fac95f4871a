import { ALL_DIGITS } from '../../classic/cells.ts';
import { HOUSES } from '../../classic/houses.ts';
import { bitOf, countOf, hasDigit, lowestDigit } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { houseConstraint } from '../constraints.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Setup } from '../search.ts';

/** Works as a person would: fills naked and hidden singles, and guesses only when stuck. */
export class Humanised extends DepthFirst {
  private readonly houses: readonly House[];

  constructor(setup: Setup) {
    super(setup);
    this.houses = this.stack.inOrder([...HOUSES.keys()]);
    this.openNextConstraint();
  }

  step(): void {
    const { stack } = this;
    if (stack.untried) {
      stack.place(stack.firstOf(stack.untried));
      this.openNextConstraint();
    } else {
      stack.takeBack();
    }
  }

  private openNextConstraint(): void {
    const { stack } = this;
    if (stack.isFull) return;
    const cell = this.cellWithFewestCandidates();
    const digits = stack.fitting(cell);
    // No candidate is a dead end, one is a naked single, and more is a guess: the last resort.
    if (countOf(digits) > 1 && this.houses.some((house) => this.openHiddenSingle(house))) return;
    stack.open(cell, digits);
  }

  private cellWithFewestCandidates(): Cell {
    let best = 0;
    let fewest = 10;
    for (const cell of this.stack.blanks) {
      if (this.progress.grid[cell]) continue;
      const count = countOf(this.stack.fitting(cell));
      if (count < fewest) {
        best = cell;
        fewest = count;
      }
    }
    return best;
  }

  /** Opens a digit that has one place left in the house, or none. Says whether there was one. */
  private openHiddenSingle(house: House): boolean {
    const { stack } = this;
    const { grid } = this.progress;
    let missing = ALL_DIGITS;
    let once = 0;
    let twice = 0;
    for (const cell of HOUSES[house]) {
      const digits = grid[cell] ? 0 : stack.fitting(cell);
      if (grid[cell]) missing &= ~bitOf(grid[cell]);
      twice |= once & digits;
      once |= digits;
    }
    const scarce = missing & ~once || missing & ~twice;
    if (!scarce) return false;

    const digit = lowestDigit(scarce);
    const place = HOUSES[house].findIndex(
      (cell) => !grid[cell] && hasDigit(stack.fitting(cell), digit),
    );
    stack.open(houseConstraint(house, digit), place < 0 ? 0 : bitOf(place + 1));
    return true;
  }
}
