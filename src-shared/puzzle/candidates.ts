import type { Cell, Digit } from './cells.ts';
import type { Layout } from './layout.ts';

/** A set of digits: bit 0 stands for 1, bit 15 for 16. */
export type Mask = number;

/** One mask a cell. A filled cell's is 0. */
export type Candidates = Uint16Array;

export const bitOf = (digit: Digit): Mask => 1 << (digit - 1);
export const hasDigit = (mask: Mask, digit: Digit): boolean => (mask & bitOf(digit)) !== 0;
export const lowestDigit = (mask: Mask): Digit => 32 - Math.clz32(mask & -mask);

export const maskOf = (digits: readonly Digit[]): Mask =>
  digits.reduce((mask, digit) => mask | bitOf(digit), 0);

/** The tables cover the first nine digits. All 65,536 sets of sixteen would slow every start. */
const TABLED_DIGITS = 9;
const TABLED: Mask = 2 ** TABLED_DIGITS - 1;

/** Each digit doubles the table: the sets without it, then the same sets with it. */
const DIGITS_IN: (readonly Digit[])[] = [[]];
for (let digit = 1; digit <= TABLED_DIGITS; digit++) {
  DIGITS_IN.push(...DIGITS_IN.map((set) => set.concat(digit)));
}
const SIZES = Uint8Array.from(DIGITS_IN, (digits) => digits.length);

const highDigitsOf = (mask: Mask): Digit[] =>
  DIGITS_IN[mask >> TABLED_DIGITS].map((digit) => digit + TABLED_DIGITS);

export const digitsOf = (mask: Mask): readonly Digit[] =>
  mask <= TABLED ? DIGITS_IN[mask] : DIGITS_IN[mask & TABLED].concat(highDigitsOf(mask));

export const countOf = (mask: Mask): number =>
  mask <= TABLED ? SIZES[mask] : SIZES[mask & TABLED] + SIZES[mask >> TABLED_DIGITS];

/** For each blank, the digits that none of its peers holds. */
export function candidatesOf(layout: Layout, grid: ArrayLike<number>): Candidates {
  const { houses, housesOf, allDigits, rules } = layout;
  const digitsIn = (cells: readonly Cell[]): Mask => {
    let digits = 0;
    for (const cell of cells) if (grid[cell]) digits |= bitOf(grid[cell]);
    return digits;
  };
  // Going by houses reads each cell three times, and going by peers twenty.
  const held = houses.map(digitsIn);
  const candidates = new Uint16Array(housesOf.length);
  for (let cell = 0; cell < housesOf.length; cell++) {
    if (grid[cell]) continue;
    let mask = allDigits;
    for (const house of housesOf[cell]) mask &= ~held[house];
    candidates[cell] = mask;
  }
  for (const { cells } of rules.cages ?? []) {
    const digits = digitsIn(cells);
    for (const cell of cells) candidates[cell] &= ~digits;
  }
  return candidates;
}
