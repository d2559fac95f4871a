import { countOf, digitsOf, type Mask } from '../../puzzle/candidates.ts';
import type { Candidate, Cell } from '../../puzzle/cells.ts';
import { housesHolding, type House } from '../../puzzle/layout.ts';
import { removal, type CellGroup, type Step, type Subset } from '../../puzzle/step.ts';
import { selections, type Slots } from '../bits.ts';
import type { SolvingState } from '../solving-state.ts';

export type Size = 2 | 3 | 4;

const NAMES = { 2: 'pair', 3: 'triple', 4: 'quad' } as const;
const NAKED_RATINGS = { 2: 3, 3: 3.6, 4: 5 };
const HIDDEN_RATINGS = { 2: 3.4, 3: 4, 4: 5.4 };

export function groupOf(state: SolvingState, house: House, slots: Slots, digits: Mask): CellGroup {
  const cells = state.tables.cellsAt(house, slots);
  return { house, cells, digits: digitsOf(digits), candidates: state.candidatesIn(cells, digits) };
}

/** So many cells of a house have only so many digits between them. */
export function* nakedSubsets(state: SolvingState, size: Size): Iterable<Step<Subset>> {
  const { houses } = state.layout;
  const masks = new Uint16Array(state.layout.size);
  for (let house = 0; house < houses.length; house++) {
    for (let slot = 0; slot < masks.length; slot++)
      masks[slot] = state.candidates[houses[house][slot]];
    for (const { chosen, union } of selections(masks, size)) {
      const crowded = digitsOf(union).some((digit) => state.places(house, digit) & ~chosen);
      if (!crowded || countOf(union) < size) continue;
      const group = groupOf(state, house, chosen, union);
      // Cells that share a box as well as a line clear both.
      const around = new Set(
        housesHolding(state.layout, group.cells).flatMap((holder) => houses[holder]),
      );
      const others = [...around].filter((cell) => !group.cells.includes(cell));
      yield removal(
        `naked-${NAMES[size]}`,
        NAKED_RATINGS[size],
        state.candidatesIn(others, union),
        {
          kind: 'naked-subset',
          ...group,
        },
      );
    }
  }
}

/** So many digits have only so many places in a house between them. */
export function* hiddenSubsets(state: SolvingState, size: Size): Iterable<Step<Subset>> {
  const { houses } = state.layout;
  const masks = new Uint16Array(state.layout.size);
  for (let house = 0; house < houses.length; house++) {
    for (let digit = 1; digit <= masks.length; digit++)
      masks[digit - 1] = state.places(house, digit);
    for (const { chosen, union } of selections(masks, size)) {
      const eliminations = state.candidatesIn(state.tables.cellsAt(house, union), ~chosen);
      if (eliminations.length === 0 || countOf(union) < size) continue;
      yield removal(`hidden-${NAMES[size]}`, HIDDEN_RATINGS[size], eliminations, {
        kind: 'hidden-subset',
        ...groupOf(state, house, union, chosen),
      });
    }
  }
}

/** Naked subsets that are completed by whichever of the `hosts` holds one of the `extras`. */
export function* subsetsWith(
  state: SolvingState,
  hosts: readonly Cell[],
  extras: Mask,
): Iterable<{ eliminations: Candidate[]; subset: CellGroup }> {
  for (const house of housesHolding(state.layout, hosts)) {
    const masks = state.layout.houses[house].map((cell) =>
      hosts.includes(cell) || !state.candidates[cell] ? 0 : state.candidates[cell] | extras,
    );
    const others = masks.filter(Boolean).length;
    for (let partners = Math.max(1, countOf(extras) - 1); partners < others; partners++) {
      for (const { chosen, union } of selections(masks, partners, partners + 1)) {
        if (countOf(union) <= partners) continue;
        const subset = groupOf(state, house, chosen, union);
        const eliminations = subset.digits.flatMap((digit) =>
          state.seeing([...hosts, ...subset.cells.filter((cell) => state.has(cell, digit))], digit),
        );
        yield { eliminations, subset };
      }
    }
  }
}
