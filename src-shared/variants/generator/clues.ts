import { bitOf } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';

/** The clues of a puzzle in the making, which start as its whole solution. */
export class Clues {
  readonly grid: Grid;
  readonly solution: Grid;
  count: number;
  private readonly layout: Layout;
  /** By house: the digits that its clues hold. */
  private readonly held: Uint16Array;
  private readonly heldNow: Uint16Array;
  private readonly candidates: Uint16Array;

  constructor(layout: Layout, solution: Grid) {
    this.layout = layout;
    this.solution = solution;
    this.grid = solution.slice();
    this.count = solution.length;
    this.held = new Uint16Array(layout.houses.length).fill(layout.allDigits);
    this.heldNow = new Uint16Array(layout.houses.length);
    this.candidates = new Uint16Array(solution.length);
  }

  /** Takes these clues out, or puts them back. */
  toggle(cells: readonly Cell[]): void {
    for (const cell of cells) {
      this.grid[cell] ^= this.solution[cell];
      this.count += this.grid[cell] ? 1 : -1;
      for (const house of this.layout.housesOf[cell])
        this.held[house] ^= bitOf(this.solution[cell]);
    }
  }

  /**
   * Whether singles bring these blanks back. If so, the puzzle is no harder without them than with,
   * and there is no need to solve the rest: that makes this far quicker than grading.
   */
  singlesRestore(blanks: readonly Cell[], which: 'hidden' | 'all'): boolean {
    const { grid, candidates, heldNow } = this;
    const { houses, housesOf, allDigits } = this.layout;
    heldNow.set(this.held);
    for (let cell = 0; cell < grid.length; cell++) {
      let mask = grid[cell] ? 0 : allDigits;
      for (let at = 0, own = housesOf[cell]; mask && at < own.length; at++)
        mask &= ~heldNow[own[at]];
      candidates[cell] = mask;
    }
    for (const cell of blanks) for (const house of housesOf[cell]) this.fillIn(house, which);
    for (let progress = true; progress;) {
      if (blanks.every((cell) => !candidates[cell])) return true;
      progress = false;
      for (let house = 0; house < houses.length; house++) {
        if (heldNow[house] !== allDigits && this.fillIn(house, which)) progress = true;
      }
    }
    return false;
  }

  private fillIn(house: number, which: 'hidden' | 'all'): boolean {
    const { candidates } = this;
    const cells = this.layout.houses[house];
    let once = 0;
    let twice = 0;
    let naked = 0;
    for (let slot = 0; slot < cells.length; slot++) {
      const mask = candidates[cells[slot]];
      twice |= once & mask;
      once |= mask;
      if ((mask & (mask - 1)) === 0) naked |= mask;
    }
    const found = (once & ~twice) | (which === 'all' ? naked : 0);
    if (!found) return false;
    for (const cell of cells) {
      if (candidates[cell] && found & bitOf(this.solution[cell])) this.place(cell);
    }
    return true;
  }

  private place(cell: Cell): void {
    const { candidates } = this;
    const bit = bitOf(this.solution[cell]);
    const peers = this.layout.peers[cell];
    candidates[cell] = 0;
    for (const house of this.layout.housesOf[cell]) this.heldNow[house] |= bit;
    for (let at = 0; at < peers.length; at++) candidates[peers[at]] &= ~bit;
  }
}
