import type { Cell, Digit } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Fact } from '../../puzzle/step.ts';
import { MOST_DIGITS } from '../tables.ts';

/** A fact as one number, for speed: the cell, the digit, and in the last bit whether it holds. */
export type FactId = number;

/** No fact is 0, which stands for none: digits count from 1. */
export const factId = (cell: Cell, digit: Digit, holds: boolean): FactId =>
  (cell * MOST_DIGITS + digit) * 2 + (holds ? 1 : 0);
export const factIdCount = ({ cells }: Layout): number => factId(cells.length, 1, false);
export const opposite = (fact: FactId): FactId => fact ^ 1;
export const cellOf = (fact: FactId): Cell => (fact - 2) >> 5;
export const digitOf = (fact: FactId): Digit => (((fact - 2) >> 1) & 15) + 1;
export const factOf = (fact: FactId): Fact => ({
  cell: cellOf(fact),
  digit: digitOf(fact),
  holds: (fact & 1) === 1,
});
