import { lowestIndex } from '../../logic/bits.ts';
import { perLayout } from '../../logic/tables.ts';
import { bitOf, candidatesOf, countOf } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Random } from '../../random.ts';
import { Cover, WIDTH, type Choice } from './cover.ts';
import { Learning } from './learning.ts';
import { matchingsOf, type Matching } from './matching.ts';
import { Trail, type Clause } from './trail.ts';

/** Most searches end within a few conflicts, and are quicker without learning or matchings. */
const LEARN_AFTER = 16;
const MATCH_AFTER = 60;
const RESTART_UNIT = 50;

/** 1, 1, 2, 1, 1, 2, 4, …: Luby's lengths for runs between restarts, counted from 1. */
function luby(run: number): number {
  const half = 1 << (31 - Math.clz32(run));
  return run === 2 * half - 1 ? half : luby(run - half + 1);
}

export interface SearchOptions {
  /** How many guesses to give up after. */
  readonly budget?: number;
  /** A candidate that no solution may use. */
  readonly without?: Candidate;
}

interface Options extends SearchOptions {
  /** Picks among digits that look alike, for a random solution. */
  readonly random?: Random;
}

/** A search for solutions under any houses, which learns from its conflicts. */
class Solver {
  /** Guesses made in all, and one for each search: what budgets are counted in. */
  work = 0;
  private readonly layout: Layout;
  private readonly trail: Trail;
  private readonly learning: Learning;
  private matchings: Matching[] | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
    this.trail = new Trail(new Cover(layout));
    this.learning = new Learning(this.trail);
  }

  /** Up to so many solutions, the same each time. Undefined only if a budget runs out. */
  solve(grid: Grid, limit: number): Grid[];
  solve(grid: Grid, limit: number, options: Options): Grid[] | undefined;
  solve(
    grid: Grid,
    limit: number,
    { budget = Infinity, without, random }: Options = {},
  ): Grid[] | undefined {
    const { trail, learning } = this;
    const masks = candidatesOf(this.layout, grid);
    for (let cell = 0; cell < grid.length; cell++) if (grid[cell]) masks[cell] = bitOf(grid[cell]);
    if (without) masks[without.cell] &= ~bitOf(without.digit);
    const lastWork = ++this.work + budget;
    const solutions: Grid[] = [];
    learning.reset();
    if (!trail.load(masks)) return solutions;

    for (let conflicts = 0, runs = 1, restartAt = RESTART_UNIT; ;) {
      const conflict =
        trail.propagate() ?? (conflicts >= MATCH_AFTER ? this.unmatched() : undefined);
      if (conflict) {
        const goesOn = conflicts < LEARN_AFTER ? trail.refuteGuess() : learning.learnFrom(conflict);
        if (!goesOn) return solutions;
        if (++conflicts === MATCH_AFTER)
          for (const matching of this.matchings ?? []) matching.reset();
      } else if (conflicts >= restartAt) {
        restartAt = conflicts + RESTART_UNIT * luby(++runs);
        trail.backtrackTo(0);
        learning.prune();
      } else {
        const choice =
          conflicts >= MATCH_AFTER ? this.mostActive() : this.ofTightestConstraint(random);
        if (choice < 0) {
          if (solutions.push(trail.solution()) === limit || !learning.excludeSolution())
            return solutions;
        } else if (++this.work > lastWork) return undefined;
        else trail.guess(choice);
      }
    }
  }

  private unmatched(): Clause | undefined {
    for (const matching of (this.matchings ??= matchingsOf(this.layout, this.trail))) {
      const conflict = matching.conflictIn(this.trail);
      if (conflict) return conflict;
    }
    return undefined;
  }

  /** From the cell with fewest digits, or the digit with fewest places. -1 if all is decided. */
  private ofTightestConstraint(random?: Random): Choice {
    const { open, cover } = this.trail;
    let tightest = -1;
    let fewest = WIDTH + 1;
    for (let constraint = 0; constraint < open.length && fewest > 2; constraint++) {
      if ((open[constraint] & (open[constraint] - 1)) === 0) continue;
      const count = countOf(open[constraint]);
      if (count < fewest) {
        fewest = count;
        tightest = constraint;
      }
    }
    if (tightest < 0) return -1;
    let slots = open[tightest];
    for (let skip = random?.below(fewest) ?? 0; skip > 0; skip--) slots &= slots - 1;
    return cover.choices[tightest * WIDTH + lowestIndex(slots)];
  }

  /** The choice most involved in recent conflicts, for the number of digits that its cell has. */
  private mostActive(): Choice {
    const { open, cover } = this.trail;
    const { activity } = this.learning;
    let best = -1;
    let highest = 0;
    for (let cell = 0; cell < cover.cellCount; cell++) {
      if ((open[cell] & (open[cell] - 1)) === 0) continue;
      const count = countOf(open[cell]);
      for (let rest = open[cell]; rest; rest &= rest - 1) {
        const choice = cell * WIDTH + lowestIndex(rest);
        if (activity[choice] > highest * count) {
          highest = activity[choice] / count;
          best = choice;
        }
      }
    }
    return best < 0 ? this.ofTightestConstraint() : best;
  }
}

export const solverOf = perLayout((layout) => new Solver(layout));
