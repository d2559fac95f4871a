import { DIGITS } from '../classic/cells.ts';
import { HOUSES, HOUSES_OF } from '../classic/houses.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';

/**
 * One of the 324 things that a finished grid needs. 0 to 80: this cell needs a digit, so a Cell is
 * also a Need. From 81 on: this house needs this digit.
 */
export type Need = number;

/** 1 to 9: which digit meets a cell's need, or which of its cells meets a house's. */
export type Way = number;

export const NEEDS: readonly Need[] = Array.from({ length: 324 }, (_, need) => need);

export const isCellNeed = (need: Need): boolean => need < 81;
export const houseNeed = (house: House, digit: Digit): Need => 81 + house * 9 + digit - 1;
export const houseOfNeed = (need: Need): House => ((need - 81) / 9) | 0;
export const digitOfNeed = (need: Need): Digit => (need % 9) + 1;

export const cellOfWay = (need: Need, way: Way): Cell =>
  isCellNeed(need) ? need : HOUSES[houseOfNeed(need)][way - 1];
const digitOfWay = (need: Need, way: Way): Digit => (isCellNeed(need) ? way : digitOfNeed(need));

/** The nine placements that would meet a need. */
export const waysOf = (need: Need): Candidate[] =>
  DIGITS.map((way) => ({ cell: cellOfWay(need, way), digit: digitOfWay(need, way) }));

/** The four needs that a placement meets: its cell's, its row's, its column's and its box's. */
export const needsMetBy = ({ cell, digit }: Candidate): Need[] => [
  cell,
  ...HOUSES_OF[cell].map((house) => houseNeed(house, digit)),
];
