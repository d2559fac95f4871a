import { DIGITS, type Digit } from './cells.ts';
import { PEERS } from './houses.ts';

/** A set of digits: bit 0 stands for 1, bit 8 for 9. */
export type Mask = number;

/** One mask a cell. A filled cell's is 0. */
export type Candidates = Uint16Array;

export const ALL_DIGITS: Mask = 0x1ff;

export const bitOf = (digit: Digit): Mask => 1 << (digit - 1);
export const hasDigit = (mask: Mask, digit: Digit): boolean => (mask & bitOf(digit)) !== 0;
export const lowestDigit = (mask: Mask): Digit => 32 - Math.clz32(mask & -mask);
export const maskOf = (digits: readonly Digit[]): Mask =>
  digits.reduce((mask, digit) => mask | bitOf(digit), 0);

/** Each digit doubles the table: the sets without it, then the same sets with it. */
const DIGITS_IN = DIGITS.reduce<readonly (readonly Digit[])[]>(
  (sets, digit) => sets.concat(sets.map((set) => set.concat(digit))),
  [[]],
);
const SIZES = Uint8Array.from(DIGITS_IN, (digits) => digits.length);

export const digitsOf = (mask: Mask): readonly Digit[] => DIGITS_IN[mask];
export const countOf = (mask: Mask): number => SIZES[mask];

/** For each blank, the digits that none of its peers holds. */
export function candidatesOf(grid: ArrayLike<number>): Candidates {
  const candidates = new Uint16Array(81);
  for (let cell = 0; cell < 81; cell++) {
    if (grid[cell]) continue;
    let mask = ALL_DIGITS;
    for (const peer of PEERS[cell]) if (grid[peer]) mask &= ~bitOf(grid[peer]);
    candidates[cell] = mask;
  }
  return candidates;
}
