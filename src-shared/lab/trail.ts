import { ALL_DIGITS, CELLS } from '../classic/cells.ts';
import { HOUSES_OF } from '../classic/houses.ts';
import { countOf, digitsOf, lowestDigit, type Mask } from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import { gridOf } from '../puzzle/grid.ts';
import { createRandom, shuffled, type Random } from '../random.ts';
import { cellOfWay, digitOfNeed, type Need, type Way } from './constraints.ts';
import { Progress, type Move, type Search, type Setup } from './search.ts';

const [ROW, COLUMN, BOX] = [0, 1, 2].map((kind) =>
  Uint8Array.from(CELLS, (cell) => HOUSES_OF[cell][kind]),
);

/**
 * The call stack of a recursive search, written out so that it can be paused and copied. At each
 * depth the algorithm opens a need, and the trail remembers which ways to meet it are untried.
 */
export class Trail {
  readonly progress: Progress;
  /** The cells that the clues leave empty, in the run's order. */
  readonly blanks: readonly Cell[];
  depth = 0;
  /** The need that is open at this depth, and the ways to meet it that have not been tried. */
  need: Need = 0;
  untried: Mask = 0;
  /** The last digit placed or taken back, and its cell. */
  cell: Cell = 0;
  digit: Digit = 0;

  private readonly random: Random | undefined;
  /** The digits that stand in each house. */
  private readonly taken = new Uint16Array(27);
  private readonly needs = new Uint16Array(82);
  private readonly untriedWays = new Uint16Array(82);
  private readonly placedCells = new Uint8Array(81);

  constructor({ puzzle, order, seed }: Setup) {
    const grid = gridOf(puzzle);
    this.progress = new Progress(grid);
    this.random = order === 'random' ? createRandom(seed) : undefined;
    this.blanks = this.inOrder(CELLS.filter((cell) => !grid[cell]));
    for (const cell of CELLS) if (grid[cell]) this.toggle(cell, grid[cell]);
    if (this.blanks.length === 0) this.progress.status = 'solved';
  }

  /** As they are in reading order; shuffled in random order. */
  inOrder<Item>(items: readonly Item[]): readonly Item[] {
    return this.random ? shuffled(items, this.random) : items;
  }

  /** The lowest in reading order; any in random order, which comes to shuffling them. */
  firstOf(ways: Mask): Way {
    const several = (ways & (ways - 1)) !== 0;
    if (!this.random || !several) return lowestDigit(ways);
    return digitsOf(ways)[this.random.below(countOf(ways))];
  }

  /** The digits that none of the cell's peers holds. */
  fitting(cell: Cell): Mask {
    const { taken } = this;
    return ALL_DIGITS & ~(taken[ROW[cell]] | taken[COLUMN[cell]] | taken[BOX[cell]]);
  }

  get isFull(): boolean {
    return this.depth === this.blanks.length;
  }

  /** Chooses what to work on at this depth. With no ways it is a dead end. */
  open(need: Need, ways: Mask): void {
    this.need = need;
    this.untried = ways;
    if (this.depth === 0 && ways === 0) this.progress.status = 'impossible';
  }

  /** Meets the open need in one of its untried ways, and goes deeper. */
  place(way: Way): void {
    const { progress, need, depth } = this;
    // Most needs are cells, and this is the hottest line of all.
    const cell = (this.cell = need < 81 ? need : cellOfWay(need, way));
    const digit = (this.digit = need < 81 ? way : digitOfNeed(need));
    this.placedCells[depth] = cell;
    this.needs[depth] = need;
    this.untriedWays[depth] = this.untried ^ (1 << (way - 1));
    this.toggle(cell, digit);
    progress.grid[cell] = digit;
    progress.tries[cell]++;
    progress.nodes++;
    progress.gauge = this.depth = depth + 1;
    if (this.isFull) progress.status = 'solved';
  }

  /** Takes back the newest digit, and reopens the need that it was placed for. */
  takeBack(): void {
    const { progress } = this;
    const depth = (progress.gauge = --this.depth);
    const cell = (this.cell = this.placedCells[depth]);
    this.digit = progress.grid[cell];
    this.toggle(cell, this.digit);
    progress.grid[cell] = 0;
    progress.backtracks++;
    this.open(this.needs[depth], this.untriedWays[depth]);
  }

  lastMove(): Move {
    const { cell, digit, depth, progress } = this;
    const deadEnd = !this.isFull && this.untried === 0 ? this.need : undefined;
    if (progress.nodes === 0) return { kind: 'start', deadEnd };
    const placed = progress.grid[cell] !== 0;
    const at = placed ? depth - 1 : depth;
    const move = { cell, digit, need: this.needs[at], untried: countOf(this.untriedWays[at]) };
    return placed ? { kind: 'place', ...move, deadEnd } : { kind: 'take-back', ...move };
  }

  private toggle(cell: Cell, digit: Digit): void {
    const bit = 1 << (digit - 1);
    this.taken[ROW[cell]] ^= bit;
    this.taken[COLUMN[cell]] ^= bit;
    this.taken[BOX[cell]] ^= bit;
  }
}

/** A search that places digits on a trail. */
export abstract class DepthFirst implements Search {
  readonly setup: Setup;
  readonly progress: Progress;
  protected readonly trail: Trail;

  constructor(setup: Setup) {
    this.setup = setup;
    this.trail = new Trail(setup);
    this.progress = this.trail.progress;
  }

  // Each algorithm has its own: one shared by six classes would be too general to compile well.
  abstract step(): void;

  lastMove(): Move {
    return this.trail.lastMove();
  }
}
