import { digitBits, digitsAt, FIELD, lowBits, siteAt, spareBits, VECTOR } from './board.ts';

/*
 * A set of cells is one vector, laid out as a spot's is, but with the nine spots where the nine
 * digits would be. A cell's *index* is the number of its bit there.
 */

const PEERS = memory.data(96 * 16, 16);
const SITES = memory.data(96 * 2, 2);

const ROW_SPOTS: u32 = 0b000000111;
const COLUMN_SPOTS: u32 = 0b001001001;

for (let cell: u32 = 0; cell < 81; cell++) {
  const spot = cell % 9;
  const stack = (cell / 9) % 3;
  const band = cell / 27;
  const index = stack * 32 + band * FIELD + spot;
  store<u16>(SITES + index * 2, siteAt(spot, stack, band));
  for (let lane: u32 = 0; lane < 3; lane++) {
    let peers = ROW_SPOTS << (band * FIELD + spot - (spot % 3));
    if (lane === stack) {
      const column = COLUMN_SPOTS << (spot % 3);
      peers = (0x1ff << (band * FIELD)) | column | (column << FIELD) | (column << (2 * FIELD));
    }
    store<u32>(PEERS + index * 16 + lane * 4, peers);
  }
}

/** The best of up to 64 cells, as a number that orders cells and has the index in its low bits. */
function bestOf(board: usize, cells: u64, firstIndex: u32, openLow: u64, openHigh: u64): u32 {
  let best: u32 = 0;
  for (; cells; cells &= cells - 1) {
    const index = firstIndex + <u32>ctz(cells);
    const peers = PEERS + index * 16;
    const openPeers = popcnt(openLow & load<u64>(peers)) + popcnt(openHigh & load<u64>(peers, 8));
    const ruledOut = 9 - popcnt(digitsAt(board, load<u16>(SITES + index * 2)));
    best = max(best, (ruledOut << 12) | ((<u32>openPeers) << 7) | index);
  }
  return best;
}

/**
 * The site to guess at: of the cells with the fewest digits, the one that sees most open cells.
 * On the hardest puzzles that tie-break nearly halves the guesses.
 */
export function chooseSite(board: usize): u32 {
  const low = lowBits();
  const digits = digitBits();
  const spare = spareBits();
  let open = i32x4.splat(0);
  let wide = open;
  for (let spot: usize = 0; spot < 9; spot++) {
    const cells = v128.load(board + spot * VECTOR);
    const butOne = v128.and(cells, i32x4.sub(cells, low));
    // Adding nine ones takes one away, and sets the spare bit unless the field was empty.
    const carried = i32x4.add(butOne, digits);
    const butTwo = v128.and(butOne, carried);
    open = i32x4.shr_u(v128.or(open, v128.and(carried, spare)), 1);
    wide = i32x4.shr_u(v128.or(wide, v128.and(i32x4.add(butTwo, digits), spare)), 1);
  }
  let cells = v128.andnot(open, wide);
  if (!v128.any_true(cells)) cells = open;

  const openLow = i64x2.extract_lane(open, 0);
  const openHigh = i64x2.extract_lane(open, 1);
  const best = max(
    bestOf(board, i64x2.extract_lane(cells, 0), 0, openLow, openHigh),
    bestOf(board, i64x2.extract_lane(cells, 1), 64, openLow, openHigh),
  );
  return load<u16>(SITES + (best & 127) * 2);
}
