import { bitOf, digitsOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { KnownSum } from '../../puzzle/sum-evidence.ts';
import { indicesOf, isSingle, lowestIndex } from '../bits.ts';
import { flipCandidate, type SolvingState } from '../solving-state.ts';
import { placesIndex, type LayoutTables } from '../tables.ts';
import { cellOf, digitOf, factId, factIdCount, opposite, type FactId } from './facts.ts';
import { NetSums, netSumsOf, sumCauses } from './net-sums.ts';

/**
 * Why a fact is known, or 0 if it is not. A digit is out because of the fact given here, which
 * is positive; it is in as a cell's last digit, or as its last place in house `LAST_PLACE - reason`.
 * Either may be needed to make the net's sum number `SUM - reason`.
 */
export type Reason = number;
const SUPPOSED = -1;
const REFUTED = -2;
const LAST_DIGIT = -3;
const LAST_PLACE = -4;
const SUM = -100;

/** Working through a sum takes about as long as following so many facts. */
const WORK_FOR_A_SUM = 8;

/**
 * How far a supposition is followed. A `chain` goes by links that stand in the position itself. A
 * `net` remembers what it has ruled out, and so finds new singles; `one-digit` is a net of one digit,
 * and `sums` one that also uses the sums of cages.
 */
export type Reach = 'chain' | 'net' | 'one-digit' | 'sums';

/** Follows suppositions by singles and any sums, nearest consequences first, and takes them back. */
export class Supposition {
  /** The facts known so far, in order. */
  readonly facts: FactId[] = [];
  /** By fact. */
  readonly reasons: Int16Array;
  /** How many facts have been followed in all: the measure of work. */
  work = 0;
  private followed = 0;
  private clash: FactId = 0;
  private readonly candidates: Uint16Array;
  private readonly places: Uint16Array;
  private readonly tables: LayoutTables;
  private readonly remembers: boolean;
  private readonly usesCells: boolean;
  private readonly sums: NetSums | undefined;

  constructor(state: SolvingState, reach: Reach) {
    this.remembers = reach !== 'chain';
    this.usesCells = reach !== 'one-digit';
    this.sums = reach === 'sums' ? new NetSums(state) : undefined;
    this.candidates = state.candidates.slice();
    this.places = state.allPlaces.slice();
    this.tables = state.tables;
    this.reasons = new Int16Array(factIdCount(state.layout));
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
    this.sums?.forget();
  }

  private follow(fact: FactId, reason: Reason): FactId {
    const { sums, facts } = this;
    this.learn(fact, reason);
    if (!sums) return this.followSingles();
    for (let from = this.followed; from < facts.length && !this.followSingles();) {
      for (; from < facts.length; from++) sums.touch(cellOf(facts[from]));
      const tried = sums.infer(this.candidates, (found, sum) => this.learn(found, SUM - sum));
      this.work += WORK_FOR_A_SUM * tried;
    }
    return this.clash;
  }

  private followSingles(): FactId {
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
    const { houses, memberStarts, memberHouses, memberSlots } = this.tables;
    for (let at = memberStarts[cell + 1] - 1, first = memberStarts[cell]; at >= first; at--) {
      const house = memberHouses[at];
      const others = this.places[placesIndex(house, digit)] & ~memberSlots[at];
      for (let rest = others; rest; rest &= rest - 1) {
        this.learn(factId(houses[house][lowestIndex(rest)], digit, false), fact);
      }
    }
    const cagePeers = this.tables.cagePeers[cell];
    for (let index = 0; index < cagePeers.length; index++) {
      const peer = cagePeers[index];
      if (this.candidates[peer] & bitOf(digit)) this.learn(factId(peer, digit, false), fact);
    }
  }

  private findSingles(fact: FactId): void {
    const cell = cellOf(fact);
    const digit = digitOf(fact);
    const digits = this.candidates[cell] & ~bitOf(digit);
    if (this.usesCells && isSingle(digits)) {
      this.learn(factId(cell, lowestDigit(digits), true), LAST_DIGIT);
    }
    const { houses, memberStarts, memberHouses, memberSlots } = this.tables;
    for (let at = memberStarts[cell + 1] - 1, first = memberStarts[cell]; at >= first; at--) {
      const house = memberHouses[at];
      const places = this.places[placesIndex(house, digit)] & ~memberSlots[at];
      if (!isSingle(places)) continue;
      this.learn(factId(houses[house][lowestIndex(places)], digit, true), LAST_PLACE - house);
    }
    if (this.remembers) this.flip(fact);
  }

  private flip(fact: FactId): void {
    flipCandidate(this.tables, this.candidates, this.places, cellOf(fact), digitOf(fact));
  }
}

/** The house in which a fact is a digit's last place, if that is its reason. */
export const houseOf = (reason: Reason): number | undefined =>
  reason <= LAST_PLACE && reason > SUM ? LAST_PLACE - reason : undefined;

/** The sum that a fact is needed for, if that is its reason. */
export const sumOf = (state: SolvingState, reason: Reason): KnownSum | undefined =>
  reason <= SUM ? state.cached(netSumsOf)[SUM - reason] : undefined;

/**
 * The facts that one follows from: none for one that was supposed or concluded. It stands among
 * the `known`, which are in order.
 */
export function causesOf(
  state: SolvingState,
  fact: FactId,
  reason: Reason,
  known: readonly FactId[],
): FactId[] {
  if (reason > 0) return [reason];
  const sum = sumOf(state, reason);
  if (sum) return sumCauses(state, sum, fact, known.slice(0, known.indexOf(fact)));
  const cell = cellOf(fact);
  const digit = digitOf(fact);
  if (reason === LAST_DIGIT) {
    const others = digitsOf(state.candidates[cell] & ~bitOf(digit));
    return others.map((other) => factId(cell, other, false));
  }
  const house = houseOf(reason);
  if (house === undefined) return [];
  const others = indicesOf(state.places(house, digit) & ~state.tables.slotOf(house, cell));
  return others.map((slot) => factId(state.layout.houses[house][slot], digit, false));
}
