import { countOf, digitsOf } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { StrongLink } from '../../puzzle/step.ts';
import { lowestIndex, type Slots } from '../bits.ts';
import { overlapsOf } from '../crossings.ts';
import type { SolvingState } from '../solving-state.ts';
import { perLayout, tablesOf } from '../tables.ts';

/** The only two places for a digit in a house. */
export interface Conjugates {
  readonly digit: Digit;
  readonly house: House;
  readonly first: Cell;
  readonly second: Cell;
}

/** Every such pair, listed by digit. Two cells that share a line and a box are listed for both. */
export function conjugatesOf(state: SolvingState): Conjugates[][] {
  const { size, houses } = state.layout;
  const byDigit: Conjugates[][] = [[]];
  for (let digit = 1; digit <= size; digit++) {
    const pairs: Conjugates[] = [];
    for (let house = 0; house < houses.length; house++) {
      const places = state.places(house, digit);
      if (countOf(places) !== 2) continue;
      const first = houses[house][lowestIndex(places)];
      const second = houses[house][lowestIndex(places & (places - 1))];
      pairs.push({ digit, house, first, second });
    }
    byDigit.push(pairs);
  }
  return byDigit;
}

/** The same, each pair in both directions. */
export const conjugatesBothWays = (state: SolvingState): Conjugates[][] =>
  state.cached(conjugatesOf).map((pairs) =>
    pairs.concat(
      pairs.map(({ digit, house, first, second }) => ({
        digit,
        house,
        first: second,
        second: first,
      })),
    ),
  );

export const twoDigitCells = (state: SolvingState): Cell[] =>
  state.layout.cells.filter((cell) => countOf(state.candidates[cell]) === 2);

export const houseLink = ({ digit, house, first, second }: Conjugates): StrongLink => ({
  from: { cells: [first], digit },
  to: { cells: [second], digit },
  house,
});

/** From one digit of a two-digit cell to the other. */
export function cellLink(state: SolvingState, cell: Cell, digit: Digit): StrongLink {
  const [low, high] = digitsOf(state.candidates[cell]);
  const cells = [cell];
  return { from: { cells, digit }, to: { cells, digit: digit === low ? high : low }, house: null };
}

/** For each house, where other houses cut it: a line by boxes, and a box by any. */
const partsOf = perLayout((layout): Slots[][] => {
  const { isLine } = tablesOf(layout);
  return overlapsOf(layout).map((overlaps, house) => [
    ...new Set(overlaps.filter((slots, other) => slots && !(isLine[house] && isLine[other]))),
  ]);
});

/** Links between two parts of a house that hold all of a digit's three or more places. */
export function groupLinks(state: SolvingState): StrongLink[] {
  const { size } = state.layout;
  const partsByHouse = partsOf(state.layout);
  const links: StrongLink[] = [];
  for (let house = 0; house < partsByHouse.length; house++) {
    const parts = partsByHouse[house];
    for (let digit = 1; digit <= size; digit++) {
      const places = state.places(house, digit);
      if (countOf(places) < 3) continue;
      for (let a = 0; a < parts.length; a++) {
        for (let b = a + 1; b < parts.length; b++) {
          if (places & ~(parts[a] | parts[b])) continue;
          if (!(places & ~parts[a]) || !(places & ~parts[b])) continue;
          const from = { cells: state.tables.cellsAt(house, places & parts[a]), digit };
          const to = { cells: state.tables.cellsAt(house, places & parts[b]), digit };
          links.push({ from, to, house });
        }
      }
    }
  }
  return links;
}
