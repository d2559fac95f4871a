// Tables by a set of digits, in which bit 0 stands for 1.

const LARGEST_SUM = 136;
const KEYS = 17 * (LARGEST_SUM + 1);

export const SUMS = changetype<StaticArray<u8>>(memory.data(1 << 16));
/** The set with its digits counted from the top, so that code for lowest sums finds highest ones. */
export const MIRRORED = changetype<StaticArray<u16>>(memory.data(2 << 16));

/** Every set, by its number of digits and its sum. Zeros fill each list up to whole vectors. */
const COMBINATIONS = memory.data(2 * ((1 << 16) + 8 * KEYS), 16);
const STARTS = changetype<StaticArray<i32>>(memory.data(4 * (KEYS + 1)));
const FILLED = changetype<StaticArray<i32>>(memory.data(4 * KEYS));

export let size = 0;
export let allDigits = 0;

function keyOf(count: i32, sum: i32): i32 {
  return count * (LARGEST_SUM + 1) + sum;
}

export function tabulate(digits: i32): void {
  if (digits === size) return;
  size = digits;
  allDigits = (1 << size) - 1;
  memory.fill(changetype<usize>(FILLED), 0, 4 * KEYS);
  for (let set = 1; set <= allDigits; set++) {
    const rest = set & (set - 1);
    SUMS[set] = u8(SUMS[rest] + ctz(set) + 1);
    MIRRORED[set] = u16(i32(MIRRORED[rest]) | (1 << (size - 1 - ctz(set))));
    FILLED[keyOf(popcnt(set), SUMS[set])]++;
  }
  for (let key = 0; key < KEYS; key++) {
    STARTS[key + 1] = STARTS[key] + 2 * ((FILLED[key] + 7) & ~7);
    FILLED[key] = STARTS[key];
  }
  memory.fill(COMBINATIONS, 0, STARTS[KEYS]);
  for (let set = 1; set <= allDigits; set++) {
    const key = keyOf(popcnt(set), SUMS[set]);
    store<u16>(COMBINATIONS + FILLED[key], set);
    FILLED[key] += 2;
  }
}

/** Where the combinations of a sum start. They end where those of the next sum start. */
export function combinationsAt(count: i32, sum: i32): usize {
  return COMBINATIONS + STARTS[keyOf(count, sum)];
}

export function canAddUp(count: i32, sum: i32): bool {
  return (
    count <= size && 2 * sum >= count * (count + 1) && 2 * sum <= count * (2 * size - count + 1)
  );
}

export function isSingle(set: i32): bool {
  return (set & (set - 1)) === 0;
}
