import { ALL_DIGITS } from '../../classic/cells.ts';
import { HOUSES } from '../../classic/houses.ts';
import { countOf, digitsOf, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Cell } from '../../puzzle/cells.ts';
import { CLASSIC, housesHolding, type House } from '../../puzzle/layout.ts';
import { removal, type CellGroup, type Step, type Subset } from '../../puzzle/step.ts';
import { cellsAt, selections, type Slots } from '../bits.ts';
import type { Sheet } from '../sheet.ts';

export type Size = 2 | 3 | 4;

const NAMES = { 2: 'pair', 3: 'triple', 4: 'quad' } as const;
const NAKED_RATINGS = { 2: 3, 3: 3.6, 4: 5 };
const HIDDEN_RATINGS = { 2: 3.4, 3: 4, 4: 5.4 };

export function groupOf(sheet: Sheet, house: House, slots: Slots, digits: Mask): CellGroup {
  const cells = cellsAt(house, slots);
  return { house, cells, digits: digitsOf(digits), candidates: sheet.candidatesIn(cells, digits) };
}

/** So many cells of a house have only so many digits between them. */
export function* nakedSubsets(sheet: Sheet, size: Size): Iterable<Step<Subset>> {
  const masks = new Uint16Array(9);
  for (let house = 0; house < 27; house++) {
    for (let slot = 0; slot < 9; slot++) masks[slot] = sheet.candidates[HOUSES[house][slot]];
    for (const { chosen, union } of selections(masks, size)) {
      const crowded = digitsOf(union).some((digit) => sheet.places(house, digit) & ~chosen);
      if (!crowded || countOf(union) < size) continue;
      const group = groupOf(sheet, house, chosen, union);
      // Cells that share a box as well as a line clear both.
      const around = new Set(
        housesHolding(CLASSIC, group.cells).flatMap((holder) => HOUSES[holder]),
      );
      const others = [...around].filter((cell) => !group.cells.includes(cell));
      yield removal(
        `naked-${NAMES[size]}`,
        NAKED_RATINGS[size],
        sheet.candidatesIn(others, union),
        {
          kind: 'naked-subset',
          ...group,
        },
      );
    }
  }
}

/** So many digits have only so many places in a house between them. */
export function* hiddenSubsets(sheet: Sheet, size: Size): Iterable<Step<Subset>> {
  const masks = new Uint16Array(9);
  for (let house = 0; house < 27; house++) {
    for (let digit = 1; digit <= 9; digit++) masks[digit - 1] = sheet.places(house, digit);
    for (const { chosen, union } of selections(masks, size)) {
      const eliminations = sheet.candidatesIn(cellsAt(house, union), ALL_DIGITS & ~chosen);
      if (eliminations.length === 0 || countOf(union) < size) continue;
      yield removal(`hidden-${NAMES[size]}`, HIDDEN_RATINGS[size], eliminations, {
        kind: 'hidden-subset',
        ...groupOf(sheet, house, union, chosen),
      });
    }
  }
}

/** Naked subsets that are completed by whichever of the `hosts` holds one of the `extras`. */
export function* subsetsWith(
  sheet: Sheet,
  hosts: readonly Cell[],
  extras: Mask,
): Iterable<{ eliminations: Candidate[]; subset: CellGroup }> {
  for (const house of housesHolding(CLASSIC, hosts)) {
    const masks = HOUSES[house].map((cell) =>
      hosts.includes(cell) || !sheet.candidates[cell] ? 0 : sheet.candidates[cell] | extras,
    );
    const others = masks.filter(Boolean).length;
    for (let partners = Math.max(1, countOf(extras) - 1); partners < others; partners++) {
      for (const { chosen, union } of selections(masks, partners, partners + 1)) {
        if (countOf(union) <= partners) continue;
        const subset = groupOf(sheet, house, chosen, union);
        const eliminations = subset.digits.flatMap((digit) =>
          sheet.seeing([...hosts, ...subset.cells.filter((cell) => sheet.has(cell, digit))], digit),
        );
        yield { eliminations, subset };
      }
    }
  }
}
