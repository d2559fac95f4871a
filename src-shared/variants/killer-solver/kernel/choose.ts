// Where to guess: at a cell that has few digits and has had much to do with dead ends.
import { cellCount, MEMBERS, MOST_CELLS, STARTS } from './constraints.ts';
import { DIGITS } from './state.ts';

const WEIGHTS = changetype<StaticArray<f32>>(memory.data(4 * MOST_CELLS));
let random: u32 = 1;

export function forgetDeadEnds(): void {
  for (let cell = 0; cell < cellCount; cell++) WEIGHTS[cell] = 1;
  random = 1;
}

export function blame(constraint: i32): void {
  const end = STARTS[constraint + 1];
  const share = f32(1) / f32(end - STARTS[constraint]);
  for (let at = STARTS[constraint]; at < end; at++) WEIGHTS[MEMBERS[at]] += share;
}

/** -1 if every cell is filled. */
export function chooseCell(): i32 {
  let best = -1;
  let highest: f32 = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    const count = popcnt(i32(DIGITS[cell]));
    const score = select<f32>(WEIGHTS[cell] / f32(count), 0, count > 1);
    if (score > highest) {
      highest = score;
      best = cell;
    }
  }
  return best;
}

/** Any of the cell's digits: always the lowest would leave a loose grid's last cages only high ones. */
export function chooseDigit(cell: i32): i32 {
  let digits = i32(DIGITS[cell]);
  random = random * 1664525 + 1013904223;
  for (let skip = i32(random >> 16) % popcnt(digits); skip > 0; skip--) digits &= digits - 1;
  return digits & -digits;
}
