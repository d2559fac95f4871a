import { countOf, type Mask } from '../../puzzle/candidates.ts';
import type { House } from '../../puzzle/layout.ts';
import { removal, type Step, type SueDeCoq } from '../../puzzle/step.ts';
import { lowestIndex, type Slots } from '../bits.ts';
import { crossingsOf } from '../crossings.ts';
import { easiestFirst, plusTenths } from '../scale.ts';
import type { SolvingState } from '../solving-state.ts';
import { groupOf } from './subsets.ts';

/** Cells of the line or the box that take some of the crossing's digits from it. */
interface Partners {
  readonly slots: Slots;
  readonly digits: Mask;
  /** How many of those digits they must take at least. */
  readonly taken: number;
}

/** A large grid's houses have too many subsets to try them all, so its partners are few. */
const mostPartners = (size: number): number => (size > 9 ? 2 : size);

function* subsetsOf(slots: Slots, most = Infinity): Iterable<Slots> {
  for (let subset = slots; subset; subset = (subset - 1) & slots) {
    while (countOf(subset) > most) subset &= subset - 1;
    yield subset;
  }
}

function digitsAt(state: SolvingState, house: House, slots: Slots): Mask {
  let digits = 0;
  const cells = state.layout.houses[house];
  for (let rest = slots; rest; rest &= rest - 1)
    digits |= state.candidates[cells[lowestIndex(rest)]];
  return digits;
}

function partnersIn(state: SolvingState, house: House, free: Slots, wanted: Mask): Partners[] {
  const found: Partners[] = [];
  for (const slots of subsetsOf(free, mostPartners(state.layout.size))) {
    const digits = digitsAt(state, house, slots);
    const taken = countOf(slots) - countOf(digits & ~wanted);
    if (taken > 0 && slots !== free) found.push({ slots, digits, taken });
  }
  return found;
}

export function sueDeCoq(state: SolvingState): Step<SueDeCoq>[] {
  const { tables } = state;
  const steps: Step<SueDeCoq>[] = [];
  for (const { line, box, cells } of crossingsOf(state.layout)) {
    for (const crossing of subsetsOf(state.blanksIn(line) & tables.slotsOf(line, cells))) {
      const digits = digitsAt(state, line, crossing);
      const surplus = countOf(digits) - countOf(crossing);
      if (countOf(crossing) < 2 || surplus < 2) continue;
      const lineRest = state.blanksIn(line) & ~crossing;
      const boxRest = state.blanksIn(box) & ~tables.slotsOf(box, tables.cellsAt(line, crossing));
      const inBox = partnersIn(state, box, boxRest, digits);
      for (const a of partnersIn(state, line, lineRest, digits)) {
        for (const b of inBox) {
          if (a.taken + b.taken !== surplus || a.digits & b.digits & digits) continue;
          const members = [...tables.cellsAt(line, a.slots), ...tables.cellsAt(box, b.slots)];
          if (new Set(members).size < members.length) continue;
          const fromLine = a.digits | (digits & ~b.digits);
          const fromBox = b.digits | (digits & ~a.digits);
          const others = new Set([
            ...tables.cellsAt(line, lineRest),
            ...tables.cellsAt(box, boxRest),
          ]);
          const eliminations = [...others].flatMap((cell) =>
            state.candidatesIn(
              [cell],
              (tables.slotOf(line, cell) & ~a.slots ? fromLine : 0) |
                (tables.slotOf(box, cell) & ~b.slots ? fromBox : 0),
            ),
          );
          if (eliminations.length === 0) continue;
          const rating = plusTenths(5.4, 6 * (countOf(crossing) + members.length - 4));
          steps.push(
            removal('sue-de-coq', Math.min(rating, 7.5), eliminations, {
              kind: 'sue-de-coq',
              crossing: groupOf(state, line, crossing, digits),
              line: groupOf(state, line, a.slots, a.digits),
              box: groupOf(state, box, b.slots, b.digits),
            }),
          );
        }
      }
    }
  }
  return easiestFirst(steps);
}
