import { PEERS } from '../../classic/houses.ts';
import { bitOf, candidatesOf, type Candidates } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { DepthFirst } from '../depth-first.ts';
import type { Setup } from '../search.ts';

/** Backtracking that crosses each digit off its peers' lists, and fails once a list is empty. */
export class ForwardChecking extends DepthFirst {
  /** Up to date for the empty cells. A filled cell keeps its list for when it is emptied. */
  protected readonly candidates: Candidates;
  /** For each filled cell, a bit for each of its 20 peers that lost a candidate to it. */
  private readonly pruned = new Int32Array(81);

  constructor(setup: Setup) {
    super(setup);
    this.candidates = candidatesOf(CLASSIC, this.progress.grid);
    this.openNextCell(this.stack.blanks.find((cell) => this.candidates[cell] === 0));
  }

  step(): void {
    const { stack } = this;
    if (stack.untried) {
      stack.place(this.chooseDigit());
      this.openNextCell(this.prune(stack.cell, stack.digit));
    } else {
      stack.takeBack();
      this.restore(stack.cell, stack.digit);
    }
  }

  protected chooseCell(): Cell {
    return this.stack.blanks[this.stack.depth];
  }

  protected chooseDigit(): Digit {
    return this.stack.firstOf(this.stack.untried);
  }

  /** A cell with no candidates comes before any other: it is a dead end. */
  private openNextCell(emptied: Cell | undefined): void {
    if (this.stack.isFull) return;
    const cell = emptied ?? this.chooseCell();
    this.stack.open(cell, this.candidates[cell]);
  }

  /** Returns a peer that is left with no candidates, if there is one. */
  private prune(cell: Cell, digit: Digit): Cell | undefined {
    const { candidates } = this;
    const { grid } = this.progress;
    const bit = bitOf(digit);
    let pruned = 0;
    let emptied: Cell | undefined;
    for (let index = 0; index < 20; index++) {
      const peer = PEERS[cell][index];
      if (grid[peer] || !(candidates[peer] & bit)) continue;
      candidates[peer] &= ~bit;
      pruned |= 1 << index;
      if (candidates[peer] === 0) emptied ??= peer;
    }
    this.pruned[cell] = pruned;
    return emptied;
  }

  private restore(cell: Cell, digit: Digit): void {
    const pruned = this.pruned[cell];
    for (let index = 0; index < 20; index++) {
      if (pruned & (1 << index)) this.candidates[PEERS[cell][index]] |= bitOf(digit);
    }
  }
}
