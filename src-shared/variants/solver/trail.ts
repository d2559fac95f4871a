import { lowestIndex } from '../../logic/bits.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { WIDTH, type Choice, type Cover, type Constraint } from './cover.ts';

/** That a choice holds, `choice * 2`, or that it does not, `choice * 2 + 1`. */
export type Literal = number;

/** Literals of which at least one is true. */
export type Clause = Literal[];

export const holds = (choice: Choice): Literal => choice * 2;
export const fails = (choice: Choice): Literal => choice * 2 + 1;

/** A reason is one of these, a constraint whose last choice this was, or `~choice` for a rival that holds. */
export const GUESSED = 1 << 20;
export const BY_CLAUSE = GUESSED + 1;
/** It was a guess, and led nowhere under the guesses before it. */
export const REFUTED = GUESSED + 2;

/** What is known at a point of the search, in the order in which it became known, and why. */
export class Trail {
  readonly cover: Cover;
  /** By literal. Neither of a choice's two is set while it is undecided. */
  readonly isTrue: Uint8Array;
  /** By constraint: the slots of the choices that are not ruled out. */
  readonly open: Uint16Array;
  /** By choice: how many guesses stood when it was decided. */
  readonly depths: Uint16Array;
  readonly reasons: Int32Array;
  readonly clauseReasons: Clause[];
  readonly literals: Int32Array;
  length = 0;
  depth = 0;
  /** How many literals have had their consequences drawn. */
  done = 0;
  private readonly lengthAtDepth: Int32Array;
  /** By literal: the clauses that watch it. */
  private readonly watchers: (Clause[] | undefined)[];
  private hasClauses = false;

  constructor(cover: Cover) {
    const choices = cover.cellCount * WIDTH;
    this.cover = cover;
    this.isTrue = new Uint8Array(choices * 2);
    this.open = new Uint16Array(cover.constraintCount);
    this.depths = new Uint16Array(choices);
    this.reasons = new Int32Array(choices);
    this.clauseReasons = new Array<Clause>(choices);
    this.literals = new Int32Array(choices);
    this.lengthAtDepth = new Int32Array(cover.cellCount + 1);
    this.watchers = new Array<Clause[] | undefined>(choices * 2).fill(undefined);
  }

  /** Starts again from a mask of digits for each cell. False if some constraint has no choice at all. */
  load(masks: Uint16Array): boolean {
    const { isTrue, open, cover } = this;
    const { starts, firstConstraints, slots } = cover;
    this.length = this.depth = this.done = 0;
    this.forgetClauses();
    this.depths.fill(0);
    open.fill(0);
    // Choices that are out from the start take no literal: no learned clause mentions them.
    isTrue.fill(0);
    for (let cell = 0; cell < masks.length; cell++) {
      open[cell] = masks[cell];
      for (let rest = masks[cell]; rest; rest &= rest - 1) {
        const index = lowestIndex(rest);
        for (let at = starts[cell]; at < starts[cell + 1]; at++)
          open[firstConstraints[at] + index] |= slots[at];
      }
    }
    for (let constraint = 0; constraint < open.length; constraint++)
      if (!this.meet(constraint)) return false;
    return true;
  }

  guess(choice: Choice): void {
    this.lengthAtDepth[this.depth++] = this.length;
    this.assign(holds(choice), GUESSED);
  }

  /** One of the guesses that stand, counted from 1. */
  guessAt(depth: number): Literal {
    return this.literals[this.lengthAtDepth[depth - 1]];
  }

  backtrackTo(depth: number): void {
    if (depth >= this.depth) return;
    for (const length = this.lengthAtDepth[depth]; this.length > length;) {
      const literal = this.literals[--this.length];
      this.isTrue[literal] = 0;
      if (literal & 1) this.flip(literal >> 1);
    }
    this.done = this.length;
    this.depth = depth;
  }

  /** Takes the latest guess back and rules it out, as plain backtracking does. False if there is none. */
  refuteGuess(): boolean {
    if (this.depth === 0) return false;
    const guess = this.guessAt(this.depth);
    this.backtrackTo(this.depth - 1);
    this.assign(guess ^ 1, REFUTED);
    return true;
  }

  /** Makes a clause's first literal true, since all its others are false. */
  imply(clause: Clause): void {
    this.clauseReasons[clause[0] >> 1] = clause;
    this.assign(clause[0], BY_CLAUSE);
  }

  /** From now on, a clause is looked at when one of its first two literals turns false. */
  watch(clause: Clause): void {
    this.hasClauses = true;
    (this.watchers[clause[0]] ??= []).push(clause);
    (this.watchers[clause[1]] ??= []).push(clause);
  }

  forgetClauses(): void {
    if (this.hasClauses) this.watchers.fill(undefined);
    this.hasClauses = false;
  }

  /** Draws every consequence. Gives a clause that has turned false, if one does. */
  propagate(): Clause | undefined {
    const { starts, firstConstraints } = this.cover;
    while (this.done < this.length) {
      const literal = this.literals[this.done++];
      const choice = literal >> 1;
      const cell = choice >> 4;
      const index = choice & 15;
      // The cell's own constraint, then one for each of its houses.
      for (let start = starts[cell], end = starts[cell + 1], at = start - 1; at < end; at++) {
        const constraint = at < start ? cell : firstConstraints[at] + index;
        if (literal & 1) {
          if (!this.meet(constraint)) return this.clauseOf(constraint);
        } else {
          const rival = this.ruleOutRivals(constraint, choice);
          if (rival >= 0) return [fails(choice), fails(rival)];
        }
      }
      const broken = this.hasClauses ? this.visitWatchers(literal ^ 1) : undefined;
      if (broken) return broken;
    }
    return undefined;
  }

  /** Once every constraint is met. */
  solution(): Grid {
    const grid = new Uint8Array(this.cover.cellCount);
    for (let cell = 0; cell < grid.length; cell++) grid[cell] = lowestIndex(this.open[cell]) + 1;
    return grid;
  }

  private assign(literal: Literal, reason: number): void {
    const choice = literal >> 1;
    this.isTrue[literal] = 1;
    this.depths[choice] = this.depth;
    this.reasons[choice] = reason;
    this.literals[this.length++] = literal;
    if (literal & 1) this.flip(choice);
  }

  private flip(choice: Choice): void {
    const { open } = this;
    const { starts, firstConstraints, slots } = this.cover;
    const cell = choice >> 4;
    const index = choice & 15;
    open[cell] ^= 1 << index;
    for (let at = starts[cell], end = starts[cell + 1]; at < end; at++)
      open[firstConstraints[at] + index] ^= slots[at];
  }

  /** Takes a constraint's last choice, if it is down to one. False if it has none. */
  private meet(constraint: Constraint): boolean {
    const open = this.open[constraint];
    if (open & (open - 1)) return true;
    if (open === 0) return false;
    const literal = holds(this.cover.choices[constraint * WIDTH + lowestIndex(open)]);
    if (!this.isTrue[literal]) this.assign(literal, constraint);
    return true;
  }

  /** Gives a rival that already holds, or else -1. */
  private ruleOutRivals(constraint: Constraint, choice: Choice): Choice {
    const { choices } = this.cover;
    for (let rest = this.open[constraint]; rest; rest &= rest - 1) {
      const rival = choices[constraint * WIDTH + lowestIndex(rest)];
      if (rival === choice) continue;
      if (this.isTrue[holds(rival)]) return rival;
      this.assign(fails(rival), ~choice);
    }
    return -1;
  }

  private clauseOf(constraint: Constraint): Clause {
    const { choices, houses } = this.cover;
    return houses[0].map((_, slot) => holds(choices[constraint * WIDTH + slot]));
  }

  private visitWatchers(falsified: Literal): Clause | undefined {
    const { isTrue } = this;
    const watchers = this.watchers[falsified];
    if (!watchers) return undefined;
    for (let nth = watchers.length - 1; nth >= 0; nth--) {
      const clause = watchers[nth];
      const other = clause[0] ^ clause[1] ^ falsified;
      if (isTrue[other]) continue;
      clause[0] = other;
      let at = 2;
      while (at < clause.length && isTrue[clause[at] ^ 1]) at++;
      if (at < clause.length) {
        clause[1] = clause[at];
        clause[at] = falsified;
        (this.watchers[clause[1]] ??= []).push(clause);
        watchers[nth] = watchers[watchers.length - 1];
        watchers.pop();
      } else {
        clause[1] = falsified;
        if (isTrue[other ^ 1]) return clause;
        this.imply(clause);
      }
    }
    return undefined;
  }
}
