/*
 * The rules as 324 constraints, each met by exactly one of nine candidates: every cell needs a
 * digit, and every box, row and column needs each digit. Each constraint has a count of the failures
 * that it had a part in.
 */
import { siteOf } from './board.ts';

export const CONSTRAINTS: u32 = 324;
const BOX_CONSTRAINTS: u32 = 81;
const ROW_CONSTRAINTS: u32 = 162;
const COLUMN_CONSTRAINTS: u32 = 243;

const CANDIDATES = memory.data(324 * 9 * 2, 2);
const OPTIONS = memory.data(324 * 2, 2);
const FAILURES = memory.data(324 * 4, 4);

function setCandidate(constraint: u32, nth: u32, candidate: u32): void {
  store<u16>(CANDIDATES + (constraint * 9 + nth) * 2, candidate);
}

for (let cell: u32 = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  const box = (row / 3) * 3 + column / 3;
  for (let digit: u32 = 0; digit < 9; digit++) {
    const candidate = siteOf(cell) + digit;
    setCandidate(cell, digit, candidate);
    setCandidate(BOX_CONSTRAINTS + box * 9 + digit, (row % 3) * 3 + (column % 3), candidate);
    setCandidate(ROW_CONSTRAINTS + row * 9 + digit, column, candidate);
    setCandidate(COLUMN_CONSTRAINTS + column * 9 + digit, row, candidate);
  }
}

export function candidateOf(constraint: u32, nth: u32): u32 {
  return load<u16>(CANDIDATES + (constraint * 9 + nth) * 2);
}

/** Notes which candidates each constraint has left on a board. */
export function noteOptions(board: usize): void {
  for (let constraint: u32 = 0; constraint < CONSTRAINTS; constraint++) {
    let options: u32 = 0;
    for (let nth: u32 = 0; nth < 9; nth++) {
      const candidate = candidateOf(constraint, nth);
      options |= ((load<u32>(board + (candidate >> 5)) >> candidate) & 1) << nth;
    }
    store<u16>(OPTIONS + constraint * 2, options);
  }
}

/** One bit for each of a constraint's candidates that were last noted. */
export function optionsOf(constraint: u32): u32 {
  return load<u16>(OPTIONS + constraint * 2);
}

export function failuresOf(constraint: u32): u32 {
  return load<u32>(FAILURES + constraint * 4);
}

export function countFailure(constraint: u32): void {
  store<u32>(FAILURES + constraint * 4, failuresOf(constraint) + 1);
}

export function forgetFailures(): void {
  memory.fill(FAILURES, 0, CONSTRAINTS * 4);
}

/** The constraint that holds each of the nine options in the matching under way. */
const HOLDERS = memory.data(9 * 2, 2);
let held: u32 = 0;
let tried: u32 = 0;

/** Finds a constraint an option of its own, moving other constraints along if it must. */
function match(constraint: u32): bool {
  const free = optionsOf(constraint) & ~held;
  if (free) {
    held |= free & -free;
    store<u16>(HOLDERS + ctz(free) * 2, constraint);
    return true;
  }
  while (optionsOf(constraint) & ~tried) {
    const option = ctz(optionsOf(constraint) & ~tried);
    tried |= 1 << option;
    if (match(load<u16>(HOLDERS + option * 2))) {
      store<u16>(HOLDERS + option * 2, constraint);
      return true;
    }
  }
  return false;
}

/** Whether nine constraints can each take a different option. If not, those that crowd have failed. */
function canShare(first: u32, stride: u32): bool {
  held = 0;
  for (let constraint = first; constraint < first + 9 * stride; constraint += stride) {
    tried = 0;
    if (match(constraint)) continue;
    countFailure(constraint);
    for (; tried; tried &= tried - 1) countFailure(load<u16>(HOLDERS + ctz(tried) * 2));
    return false;
  }
  return true;
}

/**
 * Whether the noted options leave some digits of a house too few cells between them, or some rows too
 * few columns for a digit. Guessing takes very long to see that.
 */
export function isCrowded(): bool {
  for (let first = BOX_CONSTRAINTS; first < CONSTRAINTS; first += 9)
    if (!canShare(first, 1)) return true;
  for (let digit: u32 = 0; digit < 9; digit++)
    if (!canShare(ROW_CONSTRAINTS + digit, 9)) return true;
  return false;
}
