/*
 * A board holds all 729 candidates in nine vectors, one for each *spot*: a place within a box.
 *
 *   vector  the spot, 0 to 8    3 × row within the box + column within the box
 *   lane    the stack, 0 to 2   32 bits each; the fourth lane is always zero
 *   field   the band, 0 to 2    10 bits each: nine digits, and a spare bit to catch carries
 *
 * So one bit position stands for one digit in one box, in every vector alike, and a single
 * instruction works on that spot of all nine boxes for all nine digits.
 *
 * Six more vectors of the same shape hold the *triads*: which digits may still stand in each of a
 * box's three rows and three columns.
 */

export const VECTOR: u32 = 16;
export const ROWS: u32 = 9 * VECTOR;
export const COLUMNS: u32 = 12 * VECTOR;
export const BOARD: u32 = 16 * VECTOR;

/** A stack of boards: the givens, what follows from them, and one more for each guess. */
export const GIVENS = memory.data(83 * <i32>BOARD, 64);
export const ROOT = GIVENS + BOARD;

export const FIELD: u32 = 10;
export const ALL_DIGITS: u32 = 0x1ff;

const ONES: u32 = 1 | (1 << FIELD) | (1 << (2 * FIELD));
const FULL: u32 = ONES * ALL_DIGITS;
const SPARE: u32 = ONES << 9;

// V8 rebuilds a vector literal at each use, which costs more than reading it from memory.
const CONSTANTS = memory.data<u32>(
  [ONES, ONES, ONES, 0, FULL, FULL, FULL, 0, SPARE, SPARE, SPARE, 0],
  16,
);
const LANES = memory.data<i32>([-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, -1, 0], 16);

/** The lowest bit of every field. */
export function lowBits(): v128 {
  return v128.load(CONSTANTS);
}

/** The nine digits of every field. */
export function digitBits(): v128 {
  return v128.load(CONSTANTS, 16);
}

/** The spare bit of every field. */
export function spareBits(): v128 {
  return v128.load(CONSTANTS, 32);
}

/*
 * A *site* is a cell's address on a board: 32 × the offset of its lane + the shift of its field.
 * Adding a digit from 0 to 8 gives a *candidate*, the address of one bit.
 */

const SITES = memory.data(81 * 2, 2);
for (let cell: u32 = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  const spot = (row % 3) * 3 + (column % 3);
  store<u16>(SITES + cell * 2, siteAt(spot, column / 3, row / 3));
}

export function siteAt(spot: u32, stack: u32, band: u32): u32 {
  return (spot << 9) + (stack << 7) + band * FIELD;
}

export function siteOf(cell: u32): u32 {
  return load<u16>(SITES + cell * 2);
}

export function digitsAt(board: usize, site: u32): u32 {
  return (load<u32>(board + (site >> 5)) >> site) & ALL_DIGITS;
}

export function setDigitsAt(board: usize, site: u32, digits: u32): void {
  const lane = board + (site >> 5);
  store<u32>(lane, (load<u32>(lane) & ~(ALL_DIGITS << site)) | (digits << site));
}

/** A vector with only this candidate's bit. */
export function bitOf(candidate: u32): v128 {
  return v128.and(i32x4.splat(1 << candidate), v128.load(LANES + ((candidate >> 3) & 48)));
}

const DIGITS_OF_CLUE = memory.data<u16>([0x1ff, 1, 2, 4, 8, 16, 32, 64, 128, 256]);

function digitsOfClue(address: usize): u32 {
  return load<u16>(DIGITS_OF_CLUE + ((<usize>load<u8>(address)) << 1));
}

function laneOfClues(top: usize): u32 {
  return (
    digitsOfClue(top) | (digitsOfClue(top + 27) << FIELD) | (digitsOfClue(top + 54) << (2 * FIELD))
  );
}

/** Lays out a grid of 81 bytes. Nothing is deduced yet: every blank has all nine digits. */
export function readGrid(grid: usize, board: usize): void {
  for (let spot: u32 = 0; spot < 9; spot++) {
    const cell = grid + (spot / 3) * 6 + spot;
    const lanes = i32x4(laneOfClues(cell), laneOfClues(cell + 3), laneOfClues(cell + 6), 0);
    v128.store(board + spot * VECTOR, lanes);
  }
}

function writeLane(lane: u32, top: usize): void {
  store<u8>(top, ctz(lane) + 1);
  store<u8>(top, ctz(lane >> FIELD) + 1, 27);
  store<u8>(top, ctz(lane >> (2 * FIELD)) + 1, 54);
}

/** Writes a solved board as 81 bytes. */
export function writeGrid(board: usize, grid: usize): void {
  for (let spot: u32 = 0; spot < 9; spot++) {
    const cell = grid + (spot / 3) * 6 + spot;
    const vector = board + spot * VECTOR;
    writeLane(load<u32>(vector), cell);
    writeLane(load<u32>(vector, 4), cell + 3);
    writeLane(load<u32>(vector, 8), cell + 6);
  }
}
