import { ALL_DIGITS, CELLS } from '../classic/cells.ts';
import { HOUSES_OF } from '../classic/houses.ts';
import { countOf, digitsOf, lowestDigit, type Mask } from '../puzzle/candidates.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import { gridOf } from '../puzzle/grid.ts';
import { createRandom, shuffled, type Random } from '../random.ts';
import { cellOfOption, digitOfConstraint, type Constraint, type Option } from './constraints.ts';
import { SearchProgress, type Choice, type Move, type Search, type Setup } from './search.ts';

const [ROW, COLUMN, BOX] = [0, 1, 2].map((kind) =>
  Uint8Array.from(CELLS, (cell) => HOUSES_OF[cell][kind]),
);

/**
 * The call stack of a recursive search, written out so that it can be paused and copied. At each
 * depth the algorithm opens a constraint, and the stack remembers which of its options are untried.
 */
export class SearchStack {
  readonly progress: SearchProgress;
  /** The cells that the clues leave empty, in the run's order. */
  readonly blanks: readonly Cell[];
  depth = 0;
  /** The constraint that is open at this depth, and its options that have not been tried. */
  constraint: Constraint = 0;
  untried: Mask = 0;
  /** The last digit placed or taken back, and its cell. */
  cell: Cell = 0;
  digit: Digit = 0;

  private readonly random: Random | undefined;
  /** The digits that stand in each house. */
  private readonly taken = new Uint16Array(27);
  private readonly constraints = new Uint16Array(82);
  private readonly untriedOptions = new Uint16Array(82);
  private readonly placedCells = new Uint8Array(81);

  constructor({ puzzle, order, seed }: Setup) {
    const grid = gridOf(puzzle);
    this.progress = new SearchProgress(grid);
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
  firstOf(options: Mask): Option {
    const several = (options & (options - 1)) !== 0;
    if (!this.random || !several) return lowestDigit(options);
    return digitsOf(options)[this.random.below(countOf(options))];
  }

  /** The digits that none of the cell's peers holds. */
  fitting(cell: Cell): Mask {
    const { taken } = this;
    return ALL_DIGITS & ~(taken[ROW[cell]] | taken[COLUMN[cell]] | taken[BOX[cell]]);
  }

  get isFull(): boolean {
    return this.depth === this.blanks.length;
  }

  /** Chooses what to work on at this depth. With no options it is a dead end. */
  open(constraint: Constraint, options: Mask): void {
    this.constraint = constraint;
    this.untried = options;
    if (this.depth === 0 && options === 0) this.progress.status = 'impossible';
  }

  /** Meets the open constraint with one of its untried options, and goes deeper. */
  place(option: Option): void {
    const { progress, constraint, depth } = this;
    // Most constraints are cells, and this is the hottest line of all.
    const cell = (this.cell = constraint < 81 ? constraint : cellOfOption(constraint, option));
    const digit = (this.digit = constraint < 81 ? option : digitOfConstraint(constraint));
    this.placedCells[depth] = cell;
    this.constraints[depth] = constraint;
    this.untriedOptions[depth] = this.untried ^ (1 << (option - 1));
    this.toggle(cell, digit);
    progress.grid[cell] = digit;
    progress.tries[cell]++;
    progress.nodes++;
    progress.metric = this.depth = depth + 1;
    if (this.isFull) progress.status = 'solved';
  }

  /** Takes back the newest digit, and reopens the constraint that it was placed for. */
  takeBack(): void {
    const { progress } = this;
    const depth = (progress.metric = --this.depth);
    const cell = (this.cell = this.placedCells[depth]);
    this.digit = progress.grid[cell];
    this.toggle(cell, this.digit);
    progress.grid[cell] = 0;
    progress.backtracks++;
    this.open(this.constraints[depth], this.untriedOptions[depth]);
  }

  lastMove(): Move {
    const { cell, digit, depth, progress } = this;
    const deadEnd = !this.isFull && this.untried === 0 ? this.constraint : undefined;
    if (progress.nodes === 0) return { kind: 'start', deadEnd };
    const placed = progress.grid[cell] !== 0;
    const at = placed ? depth - 1 : depth;
    const move = {
      cell,
      digit,
      constraint: this.constraints[at],
      untried: countOf(this.untriedOptions[at]),
    };
    return placed ? { kind: 'place', ...move, deadEnd } : { kind: 'take-back', ...move };
  }

  path(): Choice[] {
    const made = Array.from({ length: this.depth }, (_, at) => ({
      constraint: this.constraints[at],
      untried: this.untriedOptions[at],
      cell: this.placedCells[at],
    }));
    return this.isFull ? made : [...made, { constraint: this.constraint, untried: this.untried }];
  }

  private toggle(cell: Cell, digit: Digit): void {
    const bit = 1 << (digit - 1);
    this.taken[ROW[cell]] ^= bit;
    this.taken[COLUMN[cell]] ^= bit;
    this.taken[BOX[cell]] ^= bit;
  }
}

/** A search that keeps its choices on a `SearchStack`. */
export abstract class DepthFirst implements Search {
  readonly setup: Setup;
  readonly progress: SearchProgress;
  protected readonly stack: SearchStack;

  constructor(setup: Setup) {
    this.setup = setup;
    this.stack = new SearchStack(setup);
    this.progress = this.stack.progress;
  }

  // Each algorithm has its own: one shared by six classes would be too general to compile well.
  abstract step(): void;

  lastMove(): Move {
    return this.stack.lastMove();
  }

  path(): Choice[] {
    return this.stack.path();
  }
}
