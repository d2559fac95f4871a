import { countOf, digitsOf, type Mask } from '../../puzzle/candidates.ts';
import type { House } from '../../puzzle/layout.ts';
import { lowestIndex, type Slots } from '../bits.ts';
import type { CellSet } from '../cell-set.ts';
import { overlapsOf } from '../crossings.ts';
import type { SolvingState } from '../solving-state.ts';
import { perLayout, tablesOf } from '../tables.ts';

/** Cells of one house with one digit more than their number: without any one, they hold the rest. */
export interface AlmostLockedSet {
  readonly house: House;
  readonly slots: Slots;
  readonly size: number;
  readonly digits: Mask;
  /** By digit: its places in the set, and its candidates elsewhere that see them all. */
  readonly places: CellSet[];
  readonly seen: CellSet[];
}

/** Some cells of a house, and the cells that see them all. */
interface Shape {
  readonly set: CellSet;
  readonly seen: CellSet;
}

/** For each house, shapes are kept whose slots come to less than this. Large grids have millions. */
const KEPT_SHAPES = 512;

const shapesOf = perLayout((layout) => {
  const tables = tablesOf(layout);
  const kept = new Array<Shape | undefined>(layout.houses.length * KEPT_SHAPES);
  function make(house: House, slots: Slots): Shape {
    const cells = tables.cellsAt(house, slots);
    return { set: tables.sets.of(cells), seen: tables.seenByAll(cells) };
  }
  return (house: House, slots: Slots): Shape =>
    slots < KEPT_SHAPES
      ? (kept[house * KEPT_SHAPES + slots] ??= make(house, slots))
      : make(house, slots);
});

/** For each house, its slots in each earlier one: cells that share two are listed under the first. */
const earlierPartsOf = perLayout((layout): Slots[][] =>
  overlapsOf(layout).map((overlaps, house) => overlaps.slice(0, house).filter(Boolean)),
);

function liesInAny(slots: Slots, parts: readonly Slots[]): boolean {
  for (const part of parts) if ((slots & ~part) === 0) return true;
  return false;
}

/** A large grid has too many sets to pair them all, so it keeps to those with few digits. */
const mostDigits = (size: number): number => (size > 9 ? 5 : size);

export function almostLockedSetsOf(state: SolvingState): AlmostLockedSet[] {
  const { layout, candidates } = state;
  const shapeOf = shapesOf(layout);
  const earlierParts = earlierPartsOf(layout);
  const everywhere = layout.digits.map((digit) => state.cellsWith(digit));
  const sets: AlmostLockedSet[] = [];
  const unions = new Uint16Array(1 << layout.size);
  const most = mostDigits(layout.size);
  layout.houses.forEach((cells, house) => {
    const blanks = state.blanksIn(house);
    // Counts up through the subsets of the blanks, so each one's smaller subsets come before it.
    for (let slots = blanks & -blanks; slots; slots = (slots - blanks) & blanks) {
      const digits = unions[slots & (slots - 1)] | candidates[cells[lowestIndex(slots)]];
      unions[slots] = digits;
      if (countOf(digits) > most) {
        // Skips the larger subsets that would come next.
        slots |= blanks & ((slots & -slots) - 1);
        continue;
      }
      const size = countOf(slots);
      if (countOf(digits) !== size + 1 || liesInAny(slots, earlierParts[house])) continue;
      const places = new Array<CellSet>(layout.size + 1);
      const seen = new Array<CellSet>(layout.size + 1);
      for (const digit of digitsOf(digits)) {
        const shape = shapeOf(house, slots & state.places(house, digit));
        places[digit] = shape.set;
        seen[digit] = shape.seen.common(everywhere[digit - 1]);
      }
      sets.push({ house, slots, size, digits, places, seen });
    }
  });
  return sets;
}
