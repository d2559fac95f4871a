// A set of cells is the address of 256 bits.

export const SET_BYTES = 32;

export function clear(set: usize): void {
  v128.store(set, i32x4.splat(0));
  v128.store(set, i32x4.splat(0), 16);
}

export function add(set: usize, cell: i32): void {
  store<u8>(set + (cell >> 3), i32(load<u8>(set + (cell >> 3))) | (1 << (cell & 7)));
}

export function remove(set: usize, cell: i32): void {
  store<u8>(set + (cell >> 3), i32(load<u8>(set + (cell >> 3))) & ~(1 << (cell & 7)));
}

export function has(set: usize, cell: i32): bool {
  return ((load<u8>(set + (cell >> 3)) >> u8(cell & 7)) & 1) !== 0;
}

export function unite(into: usize, a: usize, b: usize): void {
  v128.store(into, v128.or(v128.load(a), v128.load(b)));
  v128.store(into, v128.or(v128.load(a, 16), v128.load(b, 16)), 16);
}

export function intersect(into: usize, a: usize, b: usize): void {
  v128.store(into, v128.and(v128.load(a), v128.load(b)));
  v128.store(into, v128.and(v128.load(a, 16), v128.load(b, 16)), 16);
}

export function subtract(into: usize, a: usize, b: usize): void {
  v128.store(into, v128.andnot(v128.load(a), v128.load(b)));
  v128.store(into, v128.andnot(v128.load(a, 16), v128.load(b, 16)), 16);
}

export function countShared(a: usize, b: usize): i32 {
  return i32(
    popcnt(load<u64>(a) & load<u64>(b)) +
      popcnt(load<u64>(a, 8) & load<u64>(b, 8)) +
      popcnt(load<u64>(a, 16) & load<u64>(b, 16)) +
      popcnt(load<u64>(a, 24) & load<u64>(b, 24)),
  );
}

export function countOf(set: usize): i32 {
  return countShared(set, set);
}

export function areEqual(a: usize, b: usize): bool {
  const low = v128.xor(v128.load(a), v128.load(b));
  return !v128.any_true(v128.or(low, v128.xor(v128.load(a, 16), v128.load(b, 16))));
}

/** The set's first cell from this one on, or -1. */
export function nextIn(set: usize, from: i32): i32 {
  for (; from < 256; from = (from | 63) + 1) {
    const rest = load<u64>(set + 8 * (from >> 6)) >> u64(from & 63);
    if (rest !== 0) return from + i32(ctz(rest));
  }
  return -1;
}
