import { indicesOf, lowestIndex } from '../../logic/bits.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { WIDTH, type Constraint } from './cover.ts';
import { holds, type Clause, type Literal, type Trail } from './trail.ts';

/**
 * Constraints that must each take a different partner: a house's cells and its digits, or one digit's
 * rows and columns. Too few partners is a dead end that learning alone takes for ever to prove.
 */
export class Matching {
  private readonly constraints: readonly Constraint[];
  /** By the constraint's place in the list, times `WIDTH`, plus the choice's slot. */
  private readonly partners: Uint8Array;
  /** The slot that each constraint took last time. It mostly still can, which makes a check cheap. */
  private readonly taken: Int8Array;
  private readonly takenBy: Int8Array;
  private triedConstraints = 0;
  private triedPartners = 0;

  constructor(constraints: readonly Constraint[], partners: Uint8Array) {
    this.constraints = constraints;
    this.partners = partners;
    this.taken = new Int8Array(constraints.length);
    this.takenBy = new Int8Array(constraints.length);
    this.reset();
  }

  reset(): void {
    this.taken.fill(-1);
    this.takenBy.fill(-1);
  }

  /** A false clause, if some of the constraints have fewer partners than their number. */
  conflictIn(trail: Trail): Clause | undefined {
    const { constraints, taken } = this;
    const { open } = trail;
    let unmatched = 0;
    for (let nth = 0; nth < constraints.length; nth++) {
      const slot = taken[nth];
      if (slot >= 0) {
        if ((open[constraints[nth]] >> slot) & 1) continue;
        this.takenBy[this.partners[nth * WIDTH + slot]] = taken[nth] = -1;
      }
      unmatched |= 1 << nth;
    }
    for (; unmatched; unmatched &= unmatched - 1) {
      this.triedConstraints = this.triedPartners = 0;
      if (!this.augment(open, lowestIndex(unmatched))) return this.hallClause(trail);
    }
    return undefined;
  }

  private augment(open: Uint16Array, nth: number): boolean {
    this.triedConstraints |= 1 << nth;
    for (let rest = open[this.constraints[nth]]; rest; rest &= rest - 1) {
      const slot = lowestIndex(rest);
      const partner = this.partners[nth * WIDTH + slot];
      if ((this.triedPartners >> partner) & 1) continue;
      this.triedPartners |= 1 << partner;
      if (this.takenBy[partner] < 0 || this.augment(open, this.takenBy[partner])) {
        this.takenBy[partner] = nth;
        this.taken[nth] = slot;
        return true;
      }
    }
    return false;
  }

  /** One of the constraints that were tried must take a partner that was not. */
  private hallClause({ cover }: Trail): Clause {
    const literals: Literal[] = [];
    for (const nth of indicesOf(this.triedConstraints)) {
      for (let slot = 0; slot < this.constraints.length; slot++) {
        if ((this.triedPartners >> this.partners[nth * WIDTH + slot]) & 1) continue;
        literals.push(holds(cover.choices[this.constraints[nth] * WIDTH + slot]));
      }
    }
    return literals;
  }
}

export function matchingsOf(layout: Layout, { cover }: Trail): Matching[] {
  const { size, digits, houses, columnOf, regionOf } = layout;
  const table = (partnerOf: (nth: number, slot: number) => number): Uint8Array => {
    const partners = new Uint8Array(size * WIDTH);
    for (let nth = 0; nth < size; nth++) {
      for (let slot = 0; slot < size; slot++) partners[nth * WIDTH + slot] = partnerOf(nth, slot);
    }
    return partners;
  };
  const byDigit = (firstLine: number, partnerOf: (cell: number) => number): Matching[] => {
    const partners = table((nth, slot) => partnerOf(houses[firstLine + nth][slot]));
    const constraintsFor = (digit: number): Constraint[] =>
      digits.map((_, nth) => cover.cellCount + (firstLine + nth) * size + digit - 1);
    return digits.map((digit) => new Matching(constraintsFor(digit), partners));
  };
  const slots = table((_, slot) => slot);
  const region = (cell: number): number => regionOf(cell) - 2 * size;
  return [
    ...cover.houses.map((cells) => new Matching(cells, slots)),
    ...byDigit(0, columnOf),
    ...byDigit(0, region),
    ...byDigit(size, region),
  ];
}
