import { levelOf } from '../../logic/level.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { symmetryOf, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { partnersUnder } from '../../puzzle/symmetry.ts';
import { shuffled, type Random } from '../../random.ts';
import { solverOf } from '../solver/solver.ts';
import { chainsFinish } from './chains-finish.ts';
import { Deducer } from './deducer.ts';

/** A clue stays if so many guesses cannot show that it is spare. Only large grids come near. */
const PROOF_BUDGET = 2000;

/** The gentler levels keep clues that they could do without: on a 9×9, this share of the cells. */
const KEPT_SHARES: Partial<Record<string, number>> = { easy: 0.44, medium: 0.32 };

/** Up to this size, hard puzzles are rare and lie near sparse ones, so an attempt builds on the last. */
const SMALL = 6;
const RESTORED_GROUPS = 3;

/** Clues that come and go together, which keeps their pattern symmetric. */
type Group = readonly Cell[];

/** How a puzzle stands against the level that was asked for. One that is not proper is too hard. */
type Fit = 'too easy' | 'right' | 'too hard';

function groupsOf(layout: Layout, request: PuzzleRequest): Group[] {
  const partnerOf = partnersUnder(layout, symmetryOf(request));
  return layout.cells
    .filter((cell) => cell <= partnerOf(cell))
    .map((cell) => (cell === partnerOf(cell) ? [cell] : [cell, partnerOf(cell)]));
}

/** Takes clues out of a full grid until it is a puzzle of the level that was asked for. */
export class ClueRemover {
  private readonly layout: Layout;
  private readonly solution: Grid;
  private readonly request: PuzzleRequest;
  private readonly deducer: Deducer;
  private readonly groups: readonly Group[];
  private readonly clues: Grid;
  /** By cell: sets of cells with it in which another solution differs. Each set needs a clue. */
  private readonly unavoidable: (Group[] | undefined)[] = [];
  private count: number;

  constructor(layout: Layout, solution: Grid, request: PuzzleRequest) {
    this.layout = layout;
    this.solution = solution;
    this.request = request;
    this.deducer = new Deducer(layout, solution);
    this.groups = groupsOf(layout, request);
    this.clues = solution.slice();
    this.count = solution.length;
  }

  /** First go the clues that singles bring back, which is cheap to tell; then others, one by one. */
  attempt(random: Random): Grid | undefined {
    const { layout, clues, deducer } = this;
    const { level, clues: exactly } = this.request;
    const share = (KEPT_SHARES[level] ?? 0) * (1 + Math.max(0, layout.size - 9) / 35);
    const keep = exactly ?? Math.round(clues.length * share);
    const left = this.restoreClues(random).filter((group) => {
      if (this.count - group.length < keep) return true;
      this.toggle(group);
      const reach = level === 'easy' ? 'easy' : 'singles';
      if (!this.isKnownAmbiguous(group) && deducer.load(clues).fills(group, reach)) return false;
      this.toggle(group);
      return true;
    });

    const stopsAtLevel = exactly === undefined && level !== 'any';
    let suits =
      level === 'medium'
        ? this.fitWithout(layout.cells) === 'right'
        : level === 'easy' || level === 'any';
    for (const group of left) {
      if (suits && stopsAtLevel) break;
      if (this.count - group.length < (exactly ?? 0)) continue;
      this.toggle(group);
      const fit = this.fitWithout(group);
      if (fit !== 'too hard') suits ||= fit === 'right';
      else if (stopsAtLevel && this.easeToLevel(group, random)) return clues.slice();
      else this.toggle(group);
    }
    return suits && this.count === (exactly ?? this.count) ? clues.slice() : undefined;
  }

  /** Puts back clues that the last attempt took out. Gives all that stand, in the order to try them. */
  private restoreClues(random: Random): Group[] {
    const order = shuffled(this.groups, random);
    const standing = order.filter(([cell]) => this.clues[cell]);
    const gone = order.filter(([cell]) => !this.clues[cell]);
    const small = this.layout.size <= SMALL;
    const restored = small ? gone.slice(0, RESTORED_GROUPS) : gone;
    for (const group of restored) this.toggle(group);
    return small ? [...standing, ...restored] : order;
  }

  private toggle(group: Group): void {
    for (const cell of group) {
      this.clues[cell] ^= this.solution[cell];
      this.count += this.clues[cell] ? 1 : -1;
    }
  }

  /** If these cells come back by easier means, their loss has made the puzzle no harder. */
  private fitWithout(gone: Group): Fit {
    const { layout, clues, deducer } = this;
    const { level } = this.request;
    if (this.isKnownAmbiguous(gone)) return 'too hard';
    deducer.load(clues);
    if (level === 'easy') return deducer.fills(gone, 'easy') ? 'right' : 'too hard';
    if (level === 'medium' || level === 'hard') {
      if (deducer.fills(gone, level === 'hard' ? 'medium' : 'easy')) return 'too easy';
      return deducer.fills(gone, level) ? 'right' : 'too hard';
    }
    if (deducer.fills(gone, 'hard')) return 'too easy';
    if (!this.isUniqueWithout(gone)) return 'too hard';
    if (level === 'any') return 'right';
    const reached = levelOf(layout, clues);
    if (reached !== 'evil') return reached === level ? 'right' : 'too easy';
    return level === 'evil' && chainsFinish(layout, clues) ? 'right' : 'too hard';
  }

  private isKnownAmbiguous(gone: Group): boolean {
    const hasNoClue = (set: Group): boolean => set.every((cell) => !this.clues[cell]);
    return gone.some((cell) => this.unavoidable[cell]?.some(hasNoClue));
  }

  /** Starts from where the deducer stuck. */
  private isUniqueWithout(gone: Group): boolean {
    const { solution, deducer } = this;
    const known = solution.map((digit, cell) => (deducer.candidates[cell] ? 0 : digit));
    return gone.every((cell) => {
      if (known[cell]) return true;
      const without = { cell, digit: solution[cell] };
      const others = solverOf(this.layout).solve(known, 1, { without, budget: PROOF_BUDGET });
      known[cell] = solution[cell];
      for (const other of others ?? []) {
        const differing = this.layout.cells.filter((at) => other[at] !== solution[at]);
        for (const at of differing) (this.unavoidable[at] ??= []).push(differing);
      }
      return others?.length === 0;
    });
  }

  /**
   * Few puzzles need a level's own techniques by chance. Where those make some headway and then
   * stick, one more group of clues often lets them finish, and leaves them needed.
   */
  private easeToLevel(gone: Group, random: Random): boolean {
    const { layout, deducer } = this;
    const { level } = this.request;
    if (level !== 'medium' && level !== 'hard') return false;
    const below = level === 'hard' ? 'medium' : 'easy';
    const after = deducer.candidates.slice();
    deducer.load(this.clues).fills(gone, below);
    const before = deducer.candidates.slice();
    if (before.every((mask, cell) => mask === after[cell])) return false;
    const open = this.groups.filter((group) => group !== gone && group.some((cell) => after[cell]));
    const added = shuffled(open, random).find(
      (group) =>
        deducer.resume(after, group).fills(gone, level) &&
        !deducer.resume(before, group).fills(layout.cells, below),
    );
    if (added) this.toggle(added);
    return added !== undefined;
  }
}
