import { DIGITS } from '../../classic/cells.ts';
import { HOUSES, HOUSES_OF } from '../../classic/houses.ts';
import { bitOf, countOf, digitsOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { Fact } from '../../puzzle/step.ts';
import { indicesOf, lowestIndex, slotOf } from '../bits.ts';
import type { Sheet } from '../sheet.ts';

/** A fact as one number, for speed: the cell, the digit, and in the last bit whether it holds. */
export type FactId = number;

export const FACT_IDS = 81 * 32;
export const factId = (cell: Cell, digit: Digit, holds: boolean): FactId =>
  (cell << 5) | (digit << 1) | (holds ? 1 : 0);
export const opposite = (fact: FactId): FactId => fact ^ 1;
const cellOf = (fact: FactId): Cell => fact >> 5;
const digitOf = (fact: FactId): Digit => (fact >> 1) & 15;
export const factOf = (fact: FactId): Fact => ({
  cell: cellOf(fact),
  digit: digitOf(fact),
  holds: (fact & 1) === 1,
});

/**
 * Why a fact is known, or 0 if it is not. A digit is out because of the fact given here, which
 * is positive; it is in as a cell's last digit, or as its last place in house `LAST_PLACE - reason`.
 */
export type Reason = number;
const SUPPOSED = -1;
const REFUTED = -2;
const LAST_DIGIT = -3;
const LAST_PLACE = -4;

/**
 * How far a supposition is followed. A `chain` goes by links that stand in the position itself. A
 * `net` remembers what it has ruled out, and so finds new singles; `one-digit` is a net of one digit.
 */
export type Reach = 'chain' | 'net' | 'one-digit';

/** Follows suppositions by singles alone, nearest consequences first, and takes them back. */
export class Supposition {
  /** The facts known so far, in order. */
  readonly facts: FactId[] = [];
  /** By fact. */
  readonly reasons = new Int16Array(FACT_IDS);
  /** How many facts have been followed in all: the measure of work. */
  work = 0;
  private followed = 0;
  private clash: FactId = 0;
  private readonly candidates: Uint16Array;
  private readonly places = new Uint16Array(27 * 16);
  private readonly remembers: boolean;
  private readonly usesCells: boolean;

  constructor(sheet: Sheet, reach: Reach) {
    this.remembers = reach !== 'chain';
    this.usesCells = reach !== 'one-digit';
    this.candidates = sheet.candidates.slice();
    for (let house = 0; house < 27; house++) {
      for (const digit of DIGITS) this.places[house * 16 + digit] = sheet.places(house, digit);
    }
  }

  /** Returns a fact whose opposite is known too, or 0 if the supposition leads to no such clash. */
  suppose(fact: FactId): FactId {
    return this.follow(fact, SUPPOSED);
  }

  /** The same, for a fact that holds because supposing its opposite led to a clash. */
  conclude(fact: FactId): FactId {
    return this.follow(fact, REFUTED);
  }

  /** Forgets all but the first so many facts. */
  backTo(count: number): void {
    const { facts } = this;
    for (let index = count; index < facts.length; index++) {
      const fact = facts[index];
      this.reasons[fact] = 0;
      if (this.remembers && index < this.followed && !(fact & 1)) this.flip(fact);
    }
    facts.length = count;
    this.followed = count;
    this.clash = 0;
  }

  private follow(fact: FactId, reason: Reason): FactId {
    this.learn(fact, reason);
    while (this.followed < this.facts.length && !this.clash) {
      const next = this.facts[this.followed++];
      this.work++;
      if (next & 1) this.ruleOutRivals(next);
      else this.findSingles(next);
    }
    return this.clash;
  }

  private learn(fact: FactId, reason: Reason): void {
    if (this.reasons[fact] || this.clash) return;
    this.reasons[fact] = reason;
    this.facts.push(fact);
    if (this.reasons[opposite(fact)]) this.clash = fact;
  }

  private ruleOutRivals(fact: FactId): void {
    const cell = cellOf(fact);
    const digit = digitOf(fact);
    if (this.usesCells) {
      for (let rest = this.candidates[cell] & ~bitOf(digit); rest; rest &= rest - 1) {
        this.learn(factId(cell, lowestDigit(rest), false), fact);
      }
    }
    for (let which = 2; which >= 0; which--) {
      const house = HOUSES_OF[cell][which];
      const others = this.places[house * 16 + digit] & ~slotOf(house, cell);
      for (let rest = others; rest; rest &= rest - 1) {
        this.learn(factId(HOUSES[house][lowestIndex(rest)], digit, false), fact);
      }
    }
  }

  private findSingles(fact: FactId): void {
    const cell = cellOf(fact);
    const digit = digitOf(fact);
    const digits = this.candidates[cell] & ~bitOf(digit);
    if (this.usesCells && countOf(digits) === 1) {
      this.learn(factId(cell, lowestDigit(digits), true), LAST_DIGIT);
    }
    for (let which = 2; which >= 0; which--) {
      const house = HOUSES_OF[cell][which];
      const places = this.places[house * 16 + digit] & ~slotOf(house, cell);
      if (countOf(places) !== 1) continue;
      this.learn(factId(HOUSES[house][lowestIndex(places)], digit, true), LAST_PLACE - house);
    }
    if (this.remembers) this.flip(fact);
  }

  private flip(fact: FactId): void {
    const cell = cellOf(fact);
    const digit = digitOf(fact);
    this.candidates[cell] ^= bitOf(digit);
    for (let which = 0; which < 3; which++) {
      const house = HOUSES_OF[cell][which];
      this.places[house * 16 + digit] ^= slotOf(house, cell);
    }
  }
}

/** The house in which a fact is a digit's last place, if that is its reason. */
export const houseOf = (reason: Reason): number | undefined =>
  reason <= LAST_PLACE ? LAST_PLACE - reason : undefined;

/** The facts that one follows from by singles: none for one that was supposed or concluded. */
export function causesOf(sheet: Sheet, fact: FactId, reason: Reason): FactId[] {
  if (reason > 0) return [reason];
  const cell = cellOf(fact);
  const digit = digitOf(fact);
  if (reason === LAST_DIGIT) {
    const others = digitsOf(sheet.candidates[cell] & ~bitOf(digit));
    return others.map((other) => factId(cell, other, false));
  }
  const house = houseOf(reason);
  if (house === undefined) return [];
  const others = indicesOf(sheet.places(house, digit) & ~slotOf(house, cell));
  return others.map((slot) => factId(HOUSES[house][slot], digit, false));
}
