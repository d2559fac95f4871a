// The generator's two inner loops: filling a grid, and removing clues from it.
import {
  ALL_DIGITS,
  BOARD,
  digitsAt,
  GIVENS,
  readGrid,
  ROOT,
  setDigitsAt,
  siteOf,
  writeGrid,
} from './board.ts';
import { BROKEN, deduce, OPEN, place } from './propagate.ts';
import { countSolutions } from './search.ts';
import { SOLUTIONS } from './solutions.ts';

let first: u32 = 0;
let second: u32 = 1;

export function seed(high: u32, low: u32): void {
  first = high;
  // The generator would never leave a state of all zeros.
  second = low | 1;
}

/** Blackman and Vigna's xoroshiro64*, scaled to the bound. */
function randomBelow(bound: u32): u32 {
  const value: u32 = first * 0x9e3779bb;
  const mixed = first ^ second;
  first = rotl(first, 26) ^ mixed ^ (mixed << 9);
  second = rotl(mixed, 13);
  return u32((u64(value) * bound) >> 32);
}

const ORDER = memory.data(81);

function shuffleOrder(): void {
  for (let cell: u32 = 0; cell < 81; cell++) {
    const other = randomBelow(cell + 1);
    store<u8>(ORDER + cell, load<u8>(ORDER + other));
    store<u8>(ORDER + other, cell);
  }
}

/** Gives random cells a random digit each, and never goes back. Returns false at a dead end. */
function tryToFill(grid: usize): bool {
  shuffleOrder();
  let board = ROOT;
  let outcome = deduce(GIVENS);
  for (let nth = 0; outcome === OPEN; nth++) {
    const site = siteOf(load<u8>(ORDER + nth));
    let digits = digitsAt(board, site);
    if (popcnt(digits) === 1) continue;
    for (let skipped = randomBelow(popcnt(digits)); skipped > 0; skipped--) digits &= digits - 1;
    outcome = place(board, site + ctz(digits));
    board += BOARD;
  }
  if (outcome === BROKEN) return false;
  writeGrid(board, grid);
  return true;
}

/** Completes a grid in place: at random, unless its solutions are too few to stumble upon. */
export function fill(grid: usize): void {
  readGrid(grid, GIVENS);
  for (let tries = 0; tries < 16; tries++) if (tryToFill(grid)) return;
  countSolutions(1);
  memory.copy(grid, SOLUTIONS, 81);
}

function clueBit(grid: usize, cell: u32): u32 {
  const digit: u32 = load<u8>(grid + cell);
  return 1 << (digit - 1);
}

/** Blanks a clue of the GIVENS board, and tells whether the others still force its digit. */
function isSpare(grid: usize, cell: u32): bool {
  const site = siteOf(cell);
  setDigitsAt(GIVENS, site, ALL_DIGITS ^ clueBit(grid, cell));
  const spare = countSolutions(1) === 0;
  setDigitsAt(GIVENS, site, ALL_DIGITS);
  return spare;
}

/**
 * Takes clues out of a proper puzzle, in random order, for as long as it stays proper.
 * A clue goes together with its partner, which 81 bytes name.
 */
export function removeClues(grid: usize, partners: usize): void {
  readGrid(grid, GIVENS);
  shuffleOrder();
  for (let nth = 0; nth < 81; nth++) {
    const cell: u32 = load<u8>(ORDER + nth);
    const partner: u32 = load<u8>(partners + cell);
    if (partner < cell || !load<u8>(grid + cell)) continue;
    if (isSpare(grid, cell) && (partner === cell || isSpare(grid, partner))) {
      store<u8>(grid + cell, 0);
      store<u8>(grid + partner, 0);
    } else {
      setDigitsAt(GIVENS, siteOf(cell), clueBit(grid, cell));
      setDigitsAt(GIVENS, siteOf(partner), clueBit(grid, partner));
    }
  }
}
