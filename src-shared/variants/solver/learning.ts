import { WIDTH, type Choice } from './cover.ts';
import {
  BY_CLAUSE,
  fails,
  GUESSED,
  holds,
  REFUTED,
  type Clause,
  type Literal,
  type Trail,
} from './trail.ts';

/** How much more each conflict counts than the one before. */
const RECENCY = 1.05;
const LARGEST_ACTIVITY = 1e100;

/** Clauses that span so few guesses are worth keeping for good. */
const ALWAYS_KEPT = 3;
const FIRST_CAPACITY = 2000;

interface Learned {
  readonly clause: Clause;
  /** How many different guesses its literals came from. The fewer, the more use it is. */
  readonly span: number;
}

/** Turns each dead end into a clause that keeps the search from coming to it again. */
export class Learning {
  /** By choice: how much it has had to do with recent conflicts. */
  readonly activity: Float64Array;
  private readonly trail: Trail;
  private readonly seen: Uint8Array;
  private readonly causes: Int32Array;
  private learned: Learned[] = [];
  private capacity = FIRST_CAPACITY;
  private bump = 1;

  constructor(trail: Trail) {
    this.trail = trail;
    this.activity = new Float64Array(trail.depths.length);
    this.seen = new Uint8Array(trail.depths.length);
    this.causes = new Int32Array(trail.depths.length);
  }

  reset(): void {
    if (this.bump !== 1) this.activity.fill(0);
    this.learned = [];
    this.capacity = FIRST_CAPACITY;
    this.bump = 1;
  }

  /** Backs out of a false clause, and draws the lesson. False if no guess was to blame. */
  learnFrom(conflict: Clause): boolean {
    const { trail } = this;
    const { depths } = trail;
    let deepest = 0;
    for (const literal of conflict) deepest = Math.max(deepest, depths[literal >> 1]);
    if (deepest === 0) return false;
    trail.backtrackTo(deepest);
    const literals = this.analyse(conflict);
    literals.sort((a, b) => depths[b >> 1] - depths[a >> 1]);
    let span = 1;
    for (let at = 1; at < literals.length; at++) {
      if (depths[literals[at] >> 1] !== depths[literals[at - 1] >> 1]) span++;
    }
    this.add(literals, span);
    this.bump *= RECENCY;
    if (this.bump > LARGEST_ACTIVITY) {
      for (let choice = 0; choice < depths.length; choice++) this.activity[choice] /= this.bump;
      this.bump = RECENCY;
    }
    return true;
  }

  /** Rules out the solution that the trail has reached. False if it took no guess. */
  excludeSolution(): boolean {
    const literals: Literal[] = [];
    for (let depth = this.trail.depth; depth > 0; depth--)
      literals.push(this.trail.guessAt(depth) ^ 1);
    if (literals.length > 0) this.add(literals, 0);
    return literals.length > 0;
  }

  /** With no guess standing, drops the less useful half of the clauses if there are too many. */
  prune(): void {
    if (this.learned.length < this.capacity) return;
    this.capacity += FIRST_CAPACITY / 10;
    this.learned = this.learned
      .reverse()
      .sort((a, b) => a.span - b.span)
      .filter(({ span }, rank, all) => span <= ALWAYS_KEPT || rank < all.length / 2)
      .reverse();
    this.trail.forgetClauses();
    for (const { clause } of this.learned) this.trail.watch(clause);
  }

  /** The literals are false, the deepest first, and only the first is of the latest guess. */
  private add(clause: Clause, span: number): void {
    const { trail } = this;
    trail.backtrackTo(clause.length > 1 ? trail.depths[clause[1] >> 1] : 0);
    if (clause.length > 1) {
      trail.watch(clause);
      this.learned.push({ clause, span });
    }
    trail.imply(clause);
  }

  /** Replaces the latest guess's literals by their causes until one is left: the first UIP. */
  private analyse(conflict: Clause): Literal[] {
    const { trail, seen, causes, activity } = this;
    const { depths, literals, depth } = trail;
    const earlier: Literal[] = [];
    for (let nth = 0; nth < conflict.length; nth++) causes[nth] = conflict[nth];
    let count = conflict.length;
    let pending = 0;
    let at = trail.length;
    do {
      for (let nth = 0; nth < count; nth++) {
        const choice = causes[nth] >> 1;
        if (seen[choice] || depths[choice] === 0) continue;
        seen[choice] = 1;
        activity[choice] += this.bump;
        if (depths[choice] === depth) pending++;
        else earlier.push(causes[nth]);
      }
      do at--;
      while (!seen[literals[at] >> 1]);
      seen[literals[at] >> 1] = 0;
      count = this.listCauses(literals[at] >> 1);
    } while (--pending > 0);

    const kept = earlier.filter((literal) => !this.followsFromSeen(literal >> 1));
    for (const literal of earlier) seen[literal >> 1] = 0;
    kept.push(literals[at] ^ 1);
    return kept;
  }

  private followsFromSeen(choice: Choice): boolean {
    if (this.trail.reasons[choice] === GUESSED) return false;
    for (let nth = this.listCauses(choice) - 1; nth >= 0; nth--) {
      const cause = this.causes[nth] >> 1;
      if (!this.seen[cause] && this.trail.depths[cause] > 0) return false;
    }
    return true;
  }

  /** Fills `causes` with the false literals that decided a choice, and gives their number. */
  private listCauses(choice: Choice): number {
    const { causes, trail } = this;
    const reason = trail.reasons[choice];
    let count = 0;
    if (reason < 0) causes[count++] = fails(~reason);
    else if (reason === BY_CLAUSE) {
      for (const literal of trail.clauseReasons[choice])
        if (literal >> 1 !== choice) causes[count++] = literal;
    } else if (reason === REFUTED) {
      for (let depth = trail.depths[choice]; depth > 0; depth--)
        causes[count++] = trail.guessAt(depth) ^ 1;
    } else if (reason !== GUESSED) {
      const { choices, houses } = trail.cover;
      for (let slot = 0; slot < houses[0].length; slot++) {
        const other = choices[reason * WIDTH + slot];
        if (other !== choice) causes[count++] = holds(other);
      }
    }
    return count;
  }
}
