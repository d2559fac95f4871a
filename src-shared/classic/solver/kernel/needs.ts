/*
 * The rules as 324 *needs*, each met by exactly one of nine candidates: every cell needs a digit,
 * and every box, row and column needs each digit. Each need has a count of the failures that it had
 * a part in.
 */
import { siteOf } from './board.ts';

export const NEEDS: u32 = 324;
const BOX_NEEDS: u32 = 81;
const ROW_NEEDS: u32 = 162;
const COLUMN_NEEDS: u32 = 243;

const CANDIDATES = memory.data(324 * 9 * 2, 2);
const OPTIONS = memory.data(324 * 2, 2);
const FAILURES = memory.data(324 * 4, 4);

function setCandidate(need: u32, nth: u32, candidate: u32): void {
  store<u16>(CANDIDATES + (need * 9 + nth) * 2, candidate);
}

for (let cell: u32 = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  const box = (row / 3) * 3 + column / 3;
  for (let digit: u32 = 0; digit < 9; digit++) {
    const candidate = siteOf(cell) + digit;
    setCandidate(cell, digit, candidate);
    setCandidate(BOX_NEEDS + box * 9 + digit, (row % 3) * 3 + (column % 3), candidate);
    setCandidate(ROW_NEEDS + row * 9 + digit, column, candidate);
    setCandidate(COLUMN_NEEDS + column * 9 + digit, row, candidate);
  }
}

export function candidateOf(need: u32, nth: u32): u32 {
  return load<u16>(CANDIDATES + (need * 9 + nth) * 2);
}

/** Notes which candidates each need has left on a board. */
export function survey(board: usize): void {
  for (let need: u32 = 0; need < NEEDS; need++) {
    let options: u32 = 0;
    for (let nth: u32 = 0; nth < 9; nth++) {
      const candidate = candidateOf(need, nth);
      options |= ((load<u32>(board + (candidate >> 5)) >> candidate) & 1) << nth;
    }
    store<u16>(OPTIONS + need * 2, options);
  }
}

/** One bit for each of a need's candidates that the last survey found. */
export function optionsOf(need: u32): u32 {
  return load<u16>(OPTIONS + need * 2);
}

export function failuresOf(need: u32): u32 {
  return load<u32>(FAILURES + need * 4);
}

export function blame(need: u32): void {
  store<u32>(FAILURES + need * 4, failuresOf(need) + 1);
}

export function forgetFailures(): void {
  memory.fill(FAILURES, 0, NEEDS * 4);
}

/** The need that holds each of the nine options in the matching under way. */
const HOLDERS = memory.data(9 * 2, 2);
let held: u32 = 0;
let tried: u32 = 0;

/** Finds a need an option of its own, moving other needs along if it must. */
function seat(need: u32): bool {
  const free = optionsOf(need) & ~held;
  if (free) {
    held |= free & -free;
    store<u16>(HOLDERS + ctz(free) * 2, need);
    return true;
  }
  while (optionsOf(need) & ~tried) {
    const option = ctz(optionsOf(need) & ~tried);
    tried |= 1 << option;
    if (seat(load<u16>(HOLDERS + option * 2))) {
      store<u16>(HOLDERS + option * 2, need);
      return true;
    }
  }
  return false;
}

/** Whether nine needs can each take a different option. If not, those that crowd are blamed. */
function canShare(first: u32, stride: u32): bool {
  held = 0;
  for (let need = first; need < first + 9 * stride; need += stride) {
    tried = 0;
    if (seat(need)) continue;
    blame(need);
    for (; tried; tried &= tried - 1) blame(load<u16>(HOLDERS + ctz(tried) * 2));
    return false;
  }
  return true;
}

/**
 * Whether the last survey left some digits of a house too few cells between them, or some rows too
 * few columns for a digit. Guessing takes very long to see that.
 */
export function isCrowded(): bool {
  for (let first = BOX_NEEDS; first < NEEDS; first += 9) if (!canShare(first, 1)) return true;
  for (let digit: u32 = 0; digit < 9; digit++) if (!canShare(ROW_NEEDS + digit, 9)) return true;
  return false;
}
