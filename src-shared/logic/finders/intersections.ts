import { bitOf, countOf } from '../../grid/candidates.ts';
import { FIRST_BOX, HOUSES, type House } from '../../grid/houses.ts';
import { ALL_HOUSES, cellsAt, slotOf, type Slots } from '../bits.ts';
import type { Sheet } from '../sheet.ts';
import { removal, type Intersection, type Step } from '../step.ts';

/** Three cells that a box and a line share, as each of the two numbers them. */
interface Crossing {
  readonly base: House;
  readonly cover: House;
  readonly inBase: Slots;
  readonly inCover: Slots;
}

const shared = (house: House, other: House): Slots =>
  HOUSES[other].reduce((slots, cell) => slots | slotOf(house, cell), 0);

const crossings = (bases: readonly House[], covers: readonly House[]): Crossing[] =>
  bases
    .flatMap((base) =>
      covers.map((cover) => ({
        base,
        cover,
        inBase: shared(base, cover),
        inCover: shared(cover, base),
      })),
    )
    .filter(({ inBase }) => inBase !== 0);

const LINES = ALL_HOUSES.slice(0, FIRST_BOX);
const BOXES = ALL_HOUSES.slice(FIRST_BOX);
export const BOX_TO_LINE: readonly Crossing[] = crossings(BOXES, LINES);
const LINE_TO_BOX = crossings(LINES, BOXES);

export function* intersections(
  sheet: Sheet,
  technique: 'pointing' | 'claiming',
): Iterable<Step<Intersection>> {
  const pointing = technique === 'pointing';
  for (const { base, cover, inBase, inCover } of pointing ? BOX_TO_LINE : LINE_TO_BOX) {
    for (let digit = 1; digit <= 9; digit++) {
      const places = sheet.places(base, digit);
      if (places & ~inBase || countOf(places) < 2) continue;
      const victims = sheet.places(cover, digit) & ~inCover;
      if (!victims) continue;
      const eliminations = sheet.candidatesIn(cellsAt(cover, victims), bitOf(digit));
      const cells = cellsAt(base, places);
      yield removal(technique, pointing ? 2.6 : 2.8, eliminations, {
        kind: 'intersection',
        digit,
        base,
        cover,
        cells,
      });
    }
  }
}
