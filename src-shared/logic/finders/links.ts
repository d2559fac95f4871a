import { CELLS } from '../../classic/cells.ts';
import { FIRST_BOX, HOUSES } from '../../classic/houses.ts';
import { countOf, digitsOf } from '../../puzzle/candidates.ts';
import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import type { StrongLink } from '../../puzzle/step.ts';
import { cellsAt, lowestIndex, type Slots } from '../bits.ts';
import type { Sheet } from '../sheet.ts';

/** The only two places for a digit in a house. */
export interface Conjugates {
  readonly digit: Digit;
  readonly house: House;
  readonly first: Cell;
  readonly second: Cell;
}

/** Every such pair, listed by digit. Two cells that share a line and a box are listed for both. */
export function conjugatesOf(sheet: Sheet): Conjugates[][] {
  const byDigit: Conjugates[][] = [[]];
  for (let digit = 1; digit <= 9; digit++) {
    const pairs: Conjugates[] = [];
    for (let house = 0; house < 27; house++) {
      const places = sheet.places(house, digit);
      if (countOf(places) !== 2) continue;
      const first = HOUSES[house][lowestIndex(places)];
      const second = HOUSES[house][lowestIndex(places & (places - 1))];
      pairs.push({ digit, house, first, second });
    }
    byDigit.push(pairs);
  }
  return byDigit;
}

/** The same, each pair in both directions. */
export const conjugatesBothWays = (sheet: Sheet): Conjugates[][] =>
  sheet.surveyed(conjugatesOf).map((pairs) =>
    pairs.concat(
      pairs.map(({ digit, house, first, second }) => ({
        digit,
        house,
        first: second,
        second: first,
      })),
    ),
  );

export const twoDigitCells = (sheet: Sheet): Cell[] =>
  CELLS.filter((cell) => countOf(sheet.candidates[cell]) === 2);

export const houseLink = ({ digit, house, first, second }: Conjugates): StrongLink => ({
  from: { cells: [first], digit },
  to: { cells: [second], digit },
  house,
});

/** From one digit of a two-digit cell to the other. */
export function cellLink(sheet: Sheet, cell: Cell, digit: Digit): StrongLink {
  const [low, high] = digitsOf(sheet.candidates[cell]);
  const cells = [cell];
  return { from: { cells, digit }, to: { cells, digit: digit === low ? high : low }, house: null };
}

/** A line's thirds, which are also a box's rows; then a box's columns. */
export const THIRDS: readonly Slots[] = [0o007, 0o070, 0o700];
export const BOX_COLUMNS: readonly Slots[] = [0o111, 0o222, 0o444];
export const BOX_PARTS = [...THIRDS, ...BOX_COLUMNS];

/** Links between two parts of a house that hold all of a digit's three or more places. */
export function groupLinks(sheet: Sheet): StrongLink[] {
  const links: StrongLink[] = [];
  for (let house = 0; house < 27; house++) {
    const parts = house < FIRST_BOX ? THIRDS : BOX_PARTS;
    for (let digit = 1; digit <= 9; digit++) {
      const places = sheet.places(house, digit);
      if (countOf(places) < 3) continue;
      for (let a = 0; a < parts.length; a++) {
        for (let b = a + 1; b < parts.length; b++) {
          if (places & ~(parts[a] | parts[b])) continue;
          if (!(places & ~parts[a]) || !(places & ~parts[b])) continue;
          const from = { cells: cellsAt(house, places & parts[a]), digit };
          const to = { cells: cellsAt(house, places & parts[b]), digit };
          links.push({ from, to, house });
        }
      }
    }
  }
  return links;
}
