import { DIGITS } from '../classic/cells.ts';
import { HOUSES, HOUSES_OF } from '../classic/houses.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';

/**
 * One of the 324 conditions that a finished grid meets. 0 to 80: this cell has a digit, so a Cell
 * is also a Constraint. From 81 on: this house has this digit.
 */
export type Constraint = number;

/** 1 to 9: which digit meets a cell's constraint, or which of its cells meets a house's. */
export type Option = number;

export const CONSTRAINTS: readonly Constraint[] = Array.from(
  { length: 324 },
  (_, constraint) => constraint,
);

export const isCellConstraint = (constraint: Constraint): boolean => constraint < 81;
export const houseConstraint = (house: House, digit: Digit): Constraint =>
  81 + house * 9 + digit - 1;
export const houseOfConstraint = (constraint: Constraint): House => ((constraint - 81) / 9) | 0;
export const digitOfConstraint = (constraint: Constraint): Digit => (constraint % 9) + 1;

export const cellOfOption = (constraint: Constraint, option: Option): Cell =>
  isCellConstraint(constraint) ? constraint : HOUSES[houseOfConstraint(constraint)][option - 1];
const digitOfOption = (constraint: Constraint, option: Option): Digit =>
  isCellConstraint(constraint) ? option : digitOfConstraint(constraint);

/** The nine placements that would meet a constraint. */
export const optionsOf = (constraint: Constraint): Candidate[] =>
  DIGITS.map((option) => ({
    cell: cellOfOption(constraint, option),
    digit: digitOfOption(constraint, option),
  }));

/** The four constraints that a placement meets: its cell's, its row's, its column's and its box's. */
export const constraintsMetBy = ({ cell, digit }: Candidate): Constraint[] => [
  cell,
  ...HOUSES_OF[cell].map((house) => houseConstraint(house, digit)),
];
