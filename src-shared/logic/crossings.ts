import { FIRST_BOX, HOUSES, type House } from '../grid/houses.ts';
import { ALL_HOUSES, slotOf, type Slots } from './bits.ts';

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
export const LINE_TO_BOX: readonly Crossing[] = crossings(LINES, BOXES);
