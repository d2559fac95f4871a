import { CELLS, columnOf, DIGITS, rowOf } from '../../classic/cells.ts';
import { FIRST_BOX, FIRST_COLUMN, HOUSES } from '../../classic/houses.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import { gridOf } from '../../puzzle/grid.ts';
import { createRandom, shuffled, type Random } from '../../random.ts';
import { SearchProgress, type Move, type Search, type Setup } from '../search.ts';

// Temperatures. Most progress is made between WARM and COLD, so reheating stops at WARM.
const HOT = 1.5;
const WARM = 0.55;
const COLD = 0.3;
// In swaps. A quick cooling is enough for an easy puzzle; each one after it takes twice as long.
const FIRST_COOLING = 1000;
const LONGEST_COOLING = 128_000;

/** A random number from 0 to 1 is drawn in this many parts. */
const GRAIN = 2 ** 24;

/** How likely a swap that makes so many more repeats is to be kept. */
export const chanceToKeep = (rise: number, temperature: number): number =>
  Math.exp(-rise / temperature);

/** Fills each box, then swaps digits within boxes until no row or column has a repeat. */
export class Annealing implements Search {
  readonly setup: Setup;
  readonly progress: SearchProgress;
  private readonly random: Random;
  /** Every two cells that share a box and hold no clue. */
  private readonly pairs: (readonly [Cell, Cell])[] = [];
  /** How often each digit stands in each row and column. */
  private readonly counts = new Uint8Array(18 * 10);
  private temperature = HOT;
  private coolingSwaps = FIRST_COOLING;
  private coolingRate = Math.log(HOT / COLD) / FIRST_COOLING;
  private reheated = false;
  private pair = 0;
  private rise = 0;
  private kept = false;

  constructor(setup: Setup) {
    this.setup = setup;
    this.random = createRandom(setup.seed);
    this.progress = new SearchProgress(gridOf(setup.puzzle));
    const { progress } = this;
    for (const box of HOUSES.slice(FIRST_BOX)) this.fill(box);
    for (const cell of CELLS) progress.metric += this.count(cell, progress.grid[cell]);
    if (progress.metric === 0) progress.status = 'solved';
    // With nothing to swap, no budget would be enough. That is still not a proof.
    else if (this.pairs.length === 0) progress.status = 'budget';
  }

  step(): void {
    const { progress, random } = this;
    this.coolOrReheat();
    this.pair = random.below(this.pairs.length);
    const a = this.pairs[this.pair][0];
    const b = this.pairs[this.pair][1];
    progress.nodes++;
    progress.tries[a]++;
    progress.tries[b]++;

    const rise = (this.rise = this.swap(a, b));
    this.kept = rise <= 0 || random.below(GRAIN) < GRAIN * chanceToKeep(rise, this.temperature);
    if (this.kept) {
      progress.metric += rise;
      if (progress.metric === 0) progress.status = 'solved';
    } else {
      this.swap(a, b);
      progress.backtracks++;
    }
  }

  lastMove(): Move {
    const { rise, kept, temperature, reheated } = this;
    if (this.progress.nodes === 0) return { kind: 'start', temperature };
    const cells = this.pairs[this.pair];
    return { kind: 'swap', cells, rise, kept, temperature, reheated };
  }

  private coolOrReheat(): void {
    this.temperature *= 1 - this.coolingRate;
    this.reheated = this.temperature < COLD;
    if (!this.reheated) return;
    this.temperature = WARM;
    this.coolingSwaps = Math.min(2 * this.coolingSwaps, LONGEST_COOLING);
    this.coolingRate = Math.log(WARM / COLD) / this.coolingSwaps;
  }

  /** Deals the digits that a box lacks to its empty cells, so that no box ever has a repeat. */
  private fill(box: readonly Cell[]): void {
    const { grid } = this.progress;
    const blanks = box.filter((cell) => !grid[cell]);
    const missing = DIGITS.filter((digit) => !box.some((cell) => grid[cell] === digit));
    shuffled(missing, this.random).forEach((digit, index) => (grid[blanks[index]] = digit));
    for (const a of blanks) for (const b of blanks) if (a < b) this.pairs.push([a, b]);
  }

  /** Returns how many more repeats there are afterwards. */
  private swap(a: Cell, b: Cell): number {
    const { grid } = this.progress;
    const digit = grid[a];
    const lost = this.uncount(a, digit) + this.uncount(b, grid[b]);
    grid[a] = grid[b];
    grid[b] = digit;
    return this.count(a, grid[a]) + this.count(b, digit) - lost;
  }

  /** Counts a digit into its row and column, and returns the repeats that it adds. */
  private count(cell: Cell, digit: Digit): number {
    const inRow = this.counts[rowOf(cell) * 10 + digit]++;
    const inColumn = this.counts[(FIRST_COLUMN + columnOf(cell)) * 10 + digit]++;
    return inRow + inColumn;
  }

  /** The reverse: returns the repeats that go with the digit. */
  private uncount(cell: Cell, digit: Digit): number {
    const inRow = --this.counts[rowOf(cell) * 10 + digit];
    const inColumn = --this.counts[(FIRST_COLUMN + columnOf(cell)) * 10 + digit];
    return inRow + inColumn;
  }
}
