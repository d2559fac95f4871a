// The rule of 45. Whole houses have a known sum, so the cages that cross their edge make equations:
// of their cells inside (innies), of those outside (outies), or of the smaller part of each.
import {
  areEqual,
  clear,
  countOf,
  countShared,
  nextIn,
  SET_BYTES,
  subtract,
  unite,
} from './cell-sets.ts';
import {
  addGroup,
  cellsOf,
  groupCount,
  MOST_CONSTRAINTS,
  peersOf,
  STARTS,
  TOTALS,
} from './constraints.ts';
import { allDigits, canAddUp, size, SUMS } from './digit-sets.ts';
import { addEquation } from './equations.ts';

const MOST_FOUND = 2048;
/** The shortest are kept. Longer equations seldom rule anything out. */
const MOST_GROUPS = 80;
const MOST_EQUATIONS = 40;
const LONGEST_SUM = 8;
const LONGEST_DIFFERENCE = 6;

const FOUND = memory.data(2 * SET_BYTES * (MOST_FOUND + 1), 16);
const FOUND_TOTALS = changetype<StaticArray<i32>>(memory.data(4 * MOST_FOUND));
const LENGTHS = changetype<StaticArray<u8>>(memory.data(MOST_FOUND));
const IS_GROUP = changetype<StaticArray<bool>>(memory.data(MOST_FOUND));
let found = 0;

const PART = memory.data(SET_BYTES, 16);
/** By cage: how many of its cells lie in the area. */
const INSIDE = changetype<StaticArray<i32>>(memory.data(4 * MOST_CONSTRAINTS));

function addedOf(nth: i32): usize {
  return FOUND + 2 * SET_BYTES * nth;
}

function subtractedOf(nth: i32): usize {
  return addedOf(nth) + SET_BYTES;
}

function allDiffer(cells: usize, count: i32): bool {
  for (let cell = nextIn(cells, 0); cell >= 0; cell = nextIn(cells, cell + 1)) {
    if (countShared(cells, peersOf(cell)) < count - 1) return false;
  }
  return true;
}

/** Keeps the equation that stands after those found, if it is short and new. False if it cannot hold. */
function keep(total: i32): bool {
  const added = addedOf(found);
  const subtracted = subtractedOf(found);
  const length = countOf(added) + countOf(subtracted);
  if (length === 0) return total === 0;
  if (u32(nextIn(subtracted, 0)) < u32(nextIn(added, 0))) {
    unite(PART, added, added);
    unite(added, subtracted, subtracted);
    unite(subtracted, PART, PART);
    total = -total;
  }
  const plus = countOf(added);
  if (total < plus - (length - plus) * size || total > plus * size - (length - plus)) return false;
  const isGroup = plus === length && length <= size && allDiffer(added, length);
  if (isGroup && !canAddUp(length, total)) return false;
  const longest = isGroup ? size - 1 : plus === length ? LONGEST_SUM : LONGEST_DIFFERENCE;
  if (length > longest || found === MOST_FOUND) return true;
  for (let nth = 0; nth < found; nth++) {
    if (areEqual(added, addedOf(nth)) && areEqual(subtracted, subtractedOf(nth)))
      return total === FOUND_TOTALS[nth];
  }
  FOUND_TOTALS[found] = total;
  LENGTHS[found] = u8(length);
  IS_GROUP[found++] = isGroup;
  return true;
}

/** A cage counts by its outies if more than so many halves of it lie inside: 0, 1 or 2. */
function deriveFrom(area: usize, firstCage: i32, halves: i32): bool {
  const added = addedOf(found);
  const subtracted = subtractedOf(found);
  unite(added, area, area);
  clear(subtracted);
  let total = (countOf(area) / size) * SUMS[allDigits];
  for (let cage = firstCage; cage < groupCount; cage++) {
    const count = STARTS[cage + 1] - STARTS[cage];
    if (INSIDE[cage] < count && 2 * INSIDE[cage] <= halves * count) continue;
    total -= TOTALS[cage];
    subtract(added, added, cellsOf(cage));
    subtract(PART, cellsOf(cage), area);
    unite(subtracted, subtracted, PART);
  }
  return keep(total);
}

/** An area is a set of cells that whole houses cover once. False if the sums contradict each other. */
export function deriveSums(areas: usize, areaCount: i32, firstCage: i32): bool {
  found = 0;
  for (let nth = 0; nth < areaCount; nth++) {
    const area = areas + SET_BYTES * nth;
    for (let cage = firstCage; cage < groupCount; cage++)
      INSIDE[cage] = countShared(area, cellsOf(cage));
    for (let halves = 0; halves <= 2; halves++)
      if (!deriveFrom(area, firstCage, halves)) return false;
  }
  addShortest(true);
  addShortest(false);
  return true;
}

function addShortest(groups: bool): void {
  let room = groups ? MOST_GROUPS : MOST_EQUATIONS;
  for (let length = 1; length <= max(size, LONGEST_SUM); length++) {
    for (let nth = 0; nth < found && room > 0; nth++) {
      if (i32(LENGTHS[nth]) !== length || IS_GROUP[nth] !== groups) continue;
      room--;
      if (groups) addGroup(addedOf(nth), FOUND_TOTALS[nth]);
      else addEquation(addedOf(nth), subtractedOf(nth), FOUND_TOTALS[nth]);
    }
  }
}
