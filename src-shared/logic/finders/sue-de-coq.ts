import { HOUSES } from '../../classic/houses.ts';
import { countOf, type Mask } from '../../puzzle/candidates.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { removal, type Step, type SueDeCoq } from '../../puzzle/step.ts';
import { cellsAt, indicesOf, slotOf, type Slots } from '../bits.ts';
import { CROSSINGS } from '../crossings.ts';
import { easiestFirst, plusTenths } from '../scale.ts';
import type { Sheet } from '../sheet.ts';
import { groupOf } from './subsets.ts';

/** Cells of the line or the box that take some of the crossing's digits from it. */
interface Partners {
  readonly slots: Slots;
  readonly digits: Mask;
  /** How many of those digits they must take at least. */
  readonly taken: number;
}

function* subsetsOf(slots: Slots): Iterable<Slots> {
  for (let subset = slots; subset; subset = (subset - 1) & slots) yield subset;
}

const slotsOf = (house: House, cells: readonly Cell[]): Slots =>
  cells.reduce((slots, cell) => slots | slotOf(house, cell), 0);

function digitsAt(sheet: Sheet, house: House, slots: Slots): Mask {
  let digits = 0;
  for (const slot of indicesOf(slots)) digits |= sheet.candidates[HOUSES[house][slot]];
  return digits;
}

function partnersIn(sheet: Sheet, house: House, free: Slots, wanted: Mask): Partners[] {
  const found: Partners[] = [];
  for (const slots of subsetsOf(free)) {
    const digits = digitsAt(sheet, house, slots);
    const taken = countOf(slots) - countOf(digits & ~wanted);
    if (taken > 0 && slots !== free) found.push({ slots, digits, taken });
  }
  return found;
}

export function sueDeCoq(sheet: Sheet): Step<SueDeCoq>[] {
  const steps: Step<SueDeCoq>[] = [];
  for (const { line, box, cells } of CROSSINGS) {
    for (const crossing of subsetsOf(sheet.blanksIn(line) & slotsOf(line, cells))) {
      const digits = digitsAt(sheet, line, crossing);
      const surplus = countOf(digits) - countOf(crossing);
      if (countOf(crossing) < 2 || surplus < 2) continue;
      const lineRest = sheet.blanksIn(line) & ~crossing;
      const boxRest = sheet.blanksIn(box) & ~slotsOf(box, cellsAt(line, crossing));
      const inBox = partnersIn(sheet, box, boxRest, digits);
      for (const a of partnersIn(sheet, line, lineRest, digits)) {
        for (const b of inBox) {
          if (a.taken + b.taken !== surplus || a.digits & b.digits & digits) continue;
          const members = [...cellsAt(line, a.slots), ...cellsAt(box, b.slots)];
          if (new Set(members).size < members.length) continue;
          const fromLine = a.digits | (digits & ~b.digits);
          const fromBox = b.digits | (digits & ~a.digits);
          const others = new Set([...cellsAt(line, lineRest), ...cellsAt(box, boxRest)]);
          const eliminations = [...others].flatMap((cell) =>
            sheet.candidatesIn(
              [cell],
              (slotOf(line, cell) & ~a.slots ? fromLine : 0) |
                (slotOf(box, cell) & ~b.slots ? fromBox : 0),
            ),
          );
          if (eliminations.length === 0) continue;
          const rating = plusTenths(5.4, 6 * (countOf(crossing) + members.length - 4));
          steps.push(
            removal('sue-de-coq', Math.min(rating, 7.5), eliminations, {
              kind: 'sue-de-coq',
              crossing: groupOf(sheet, line, crossing, digits),
              line: groupOf(sheet, line, a.slots, a.digits),
              box: groupOf(sheet, box, b.slots, b.digits),
            }),
          );
        }
      }
    }
  }
  return easiestFirst(steps);
}
