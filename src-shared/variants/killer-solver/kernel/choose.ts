// Where to guess: at a cell with few digits that has had much to do with recent dead ends.
import { cellCount, MEMBERS, MOST_CELLS, STARTS, TUNE } from './constraints.ts';
import { isSingle } from './digit-sets.ts';
import { DIGITS } from './state.ts';

const WEIGHTS = changetype<StaticArray<f32>>(memory.data(4 * MOST_CELLS));
const DIV = changetype<StaticArray<f32>>(memory.data(4 * 17));
let bump: f32 = 1;
let random: u32 = 1;

export function forgetDeadEnds(): void {
  for (let cell = 0; cell < cellCount; cell++) WEIGHTS[cell] = 1;
  for (let n = 2; n <= 16; n++) DIV[n] = 1 / (f32(n) + f32(TUNE[12]) / 10);
  bump = 1;
  random = 1;
}

export function blame(constraint: i32, guessed: i32): void {
  const share = (bump * f32(TUNE[8])) / f32(STARTS[constraint + 1] - STARTS[constraint]);
  for (let at = STARTS[constraint]; at < STARTS[constraint + 1]; at++)
    WEIGHTS[MEMBERS[at]] += share;
  WEIGHTS[guessed] += bump * f32(TUNE[9]);
  bump *= 1 + f32(TUNE[10]) / 100000;
  if (bump < 1e20) return;
  for (let cell = 0; cell < cellCount; cell++) WEIGHTS[cell] = WEIGHTS[cell] / bump + 1e-10;
  bump = 1;
}

/** -1 if every cell is filled. */
export function chooseCell(): i32 {
  let best = -1;
  let highest: f32 = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    const score = WEIGHTS[cell] * DIV[popcnt(i32(DIGITS[cell]))];
    if (score > highest) {
      highest = score;
      best = cell;
    }
  }
  return best;
}

/** The digits to try first. */
export function chooseDigits(cell: i32): i32 {
  let digits = i32(DIGITS[cell]);
  if (TUNE[11] === 0) return digits & -digits;
  if (TUNE[11] === 1) {
    let rest = digits;
    for (let n = popcnt(digits) >> 1; n > 0; n--) rest &= rest - 1;
    return digits ^ rest;
  }
  random = random * 1664525 + 1013904223;
  for (let n = i32((random >> 16) % popcnt(digits)); n > 0; n--) digits &= digits - 1;
  return digits & -digits;
}
