import { bitOf, BOARD, COLUMNS, digitBits, lowBits, ROWS, spareBits, VECTOR } from './board.ts';

/** What deduction made of a board: a contradiction, cells still to fill, or a solution. */
export const BROKEN = 0;
export const OPEN = 1;
export const SOLVED = 2;

function or3(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.or(a, b), c);
}

function inTwoOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.or(a, b), c));
}

/** All nine digits in the fields whose spare bit is set, and none in the others. */
function whereSpare(fields: v128, spare: v128): v128 {
  const flags = v128.and(fields, spare);
  return i32x4.sub(flags, i32x4.shr_u(flags, 9));
}

/*
 * Locked candidates. In a band, a digit takes a different row in each of the three boxes. So it can
 * stay in one row of a box only if the other two rows can be shared between the other two boxes,
 * one way round or the other. The same holds for the columns of a stack.
 */

function viableRow(row: v128, second: v128, third: v128): v128 {
  const oneWay = v128.and(nextStack(second), lastStack(third));
  const otherWay = v128.and(lastStack(second), nextStack(third));
  return v128.and(row, v128.or(oneWay, otherWay));
}

function viableColumn(column: v128, second: v128, third: v128): v128 {
  const oneWay = v128.and(nextBand(second), lastBand(third));
  const otherWay = v128.and(lastBand(second), nextBand(third));
  return v128.and(column, v128.or(oneWay, otherWay));
}

function nextStack(boxes: v128): v128 {
  return i32x4.shuffle(boxes, boxes, 1, 2, 0, 3);
}

function lastStack(boxes: v128): v128 {
  return i32x4.shuffle(boxes, boxes, 2, 0, 1, 3);
}

function nextBand(boxes: v128): v128 {
  return v128.or(i32x4.shr_u(boxes, 10), i32x4.shl(boxes, 20));
}

function lastBand(boxes: v128): v128 {
  return v128.or(i32x4.shr_u(boxes, 20), i32x4.shl(boxes, 10));
}

/**
 * Deduces all that singles and locked candidates give, from the cells of a board and the triads of
 * the next one, and leaves the result in that next one.
 *
 * Each sweep narrows the triads by one another, the cells by the triads, and then sums the cells up
 * as triads again. It is written out for all nine spots so that it runs without a branch.
 */
function propagate(board: usize): i32 {
  const next = board + BOARD;
  const low = lowBits();
  const digits = digitBits();
  const spare = spareBits();
  const none = i32x4.splat(0);

  // The triads as the cells show them (seen), and without the digits settled elsewhere (free).
  let seenRow0 = v128.load(next, ROWS);
  let seenRow1 = v128.load(next, ROWS + VECTOR);
  let seenRow2 = v128.load(next, ROWS + 2 * VECTOR);
  let seenColumn0 = v128.load(next, COLUMNS);
  let seenColumn1 = v128.load(next, COLUMNS + VECTOR);
  let seenColumn2 = v128.load(next, COLUMNS + 2 * VECTOR);
  let freeRow0 = seenRow0;
  let freeRow1 = seenRow1;
  let freeRow2 = seenRow2;
  let freeColumn0 = seenColumn0;
  let freeColumn1 = seenColumn1;
  let freeColumn2 = seenColumn2;
  let settled = none;
  let faults = none;
  let from = board;

  while (true) {
    const row0 = viableRow(freeRow0, freeRow1, freeRow2);
    const row1 = viableRow(freeRow1, freeRow2, freeRow0);
    const row2 = viableRow(freeRow2, freeRow0, freeRow1);
    const column0 = viableColumn(freeColumn0, freeColumn1, freeColumn2);
    const column1 = viableColumn(freeColumn1, freeColumn2, freeColumn0);
    const column2 = viableColumn(freeColumn2, freeColumn0, freeColumn1);

    const housed = v128.and(or3(row0, row1, row2), or3(column0, column1, column2));
    if (v128.any_true(v128.or(faults, v128.andnot(digits, housed)))) return BROKEN;

    // A digit with one row and one column left in its box is a single there.
    const roaming = v128.or(inTwoOf(row0, row1, row2), inTwoOf(column0, column1, column2));
    const singles = v128.andnot(digits, roaming);

    // After the first sweep, stop as soon as another could change nothing.
    if (from === next) {
      const news = or3(
        or3(v128.xor(seenRow0, row0), v128.xor(seenRow1, row1), v128.xor(seenRow2, row2)),
        or3(
          v128.xor(seenColumn0, column0),
          v128.xor(seenColumn1, column1),
          v128.xor(seenColumn2, column2),
        ),
        v128.andnot(singles, settled),
      );
      if (!v128.any_true(news)) {
        storeThree(next + ROWS, row0, row1, row2);
        storeThree(next + COLUMNS, column0, column1, column2);
        return v128.any_true(v128.xor(settled, digits)) ? OPEN : SOLVED;
      }
    }

    const cell0 = narrowed(from, 0, v128.and(row0, column0), singles, digits, spare);
    const cell1 = narrowed(from, 1, v128.and(row0, column1), singles, digits, spare);
    const cell2 = narrowed(from, 2, v128.and(row0, column2), singles, digits, spare);
    storeThree(next, cell0, cell1, cell2);
    const cell3 = narrowed(from, 3, v128.and(row1, column0), singles, digits, spare);
    const cell4 = narrowed(from, 4, v128.and(row1, column1), singles, digits, spare);
    const cell5 = narrowed(from, 5, v128.and(row1, column2), singles, digits, spare);
    storeThree(next + 3 * VECTOR, cell3, cell4, cell5);
    const cell6 = narrowed(from, 6, v128.and(row2, column0), singles, digits, spare);
    const cell7 = narrowed(from, 7, v128.and(row2, column1), singles, digits, spare);
    const cell8 = narrowed(from, 8, v128.and(row2, column2), singles, digits, spare);
    storeThree(next + 6 * VECTOR, cell6, cell7, cell8);

    seenRow0 = or3(cell0, cell1, cell2);
    seenRow1 = or3(cell3, cell4, cell5);
    seenRow2 = or3(cell6, cell7, cell8);
    seenColumn0 = or3(cell0, cell3, cell6);
    seenColumn1 = or3(cell1, cell4, cell7);
    seenColumn2 = or3(cell2, cell5, cell8);

    const sole0 = soleDigit(cell0, low, spare);
    const sole1 = soleDigit(cell1, low, spare);
    const sole2 = soleDigit(cell2, low, spare);
    const sole3 = soleDigit(cell3, low, spare);
    const sole4 = soleDigit(cell4, low, spare);
    const sole5 = soleDigit(cell5, low, spare);
    const sole6 = soleDigit(cell6, low, spare);
    const sole7 = soleDigit(cell7, low, spare);
    const sole8 = soleDigit(cell8, low, spare);

    // A digit that has a cell to itself leaves the other rows and columns of its box.
    const soleRow0 = or3(sole0, sole1, sole2);
    const soleRow1 = or3(sole3, sole4, sole5);
    const soleRow2 = or3(sole6, sole7, sole8);
    freeRow0 = v128.andnot(seenRow0, v128.or(soleRow1, soleRow2));
    freeRow1 = v128.andnot(seenRow1, v128.or(soleRow0, soleRow2));
    freeRow2 = v128.andnot(seenRow2, v128.or(soleRow0, soleRow1));
    const soleColumn0 = or3(sole0, sole3, sole6);
    const soleColumn1 = or3(sole1, sole4, sole7);
    const soleColumn2 = or3(sole2, sole5, sole8);
    freeColumn0 = v128.andnot(seenColumn0, v128.or(soleColumn1, soleColumn2));
    freeColumn1 = v128.andnot(seenColumn1, v128.or(soleColumn0, soleColumn2));
    freeColumn2 = v128.andnot(seenColumn2, v128.or(soleColumn0, soleColumn1));

    settled = or3(soleRow0, soleRow1, soleRow2);
    // Taking one from an empty cell borrows its spare bit. Two singles may want the same cell.
    const borrowed = or3(
      lessOne(cell0, cell1, cell2, low),
      lessOne(cell3, cell4, cell5, low),
      lessOne(cell6, cell7, cell8, low),
    );
    faults = v128.or(v128.and(borrowed, spare), v128.andnot(singles, settled));
    from = next;
  }
}

/**
 * A spot's cells within what the triads allow; a cell that holds a single holds nothing else.
 * Adding nine ones to a field carries into its spare bit unless the field is empty.
 */
function narrowed(
  board: usize,
  spot: usize,
  allowed: v128,
  singles: v128,
  digits: v128,
  spare: v128,
): v128 {
  const cells = v128.and(v128.load(board + spot * VECTOR), allowed);
  const held = v128.and(cells, singles);
  return v128.or(held, v128.andnot(cells, whereSpare(i32x4.add(held, digits), spare)));
}

/** The digit of each cell that has just one: only there is no rest to borrow the spare bit. */
function soleDigit(cells: v128, low: v128, spare: v128): v128 {
  const rest = v128.and(cells, i32x4.sub(cells, low));
  return v128.and(cells, whereSpare(i32x4.sub(spare, rest), spare));
}

function lessOne(a: v128, b: v128, c: v128, low: v128): v128 {
  return or3(i32x4.sub(a, low), i32x4.sub(b, low), i32x4.sub(c, low));
}

function storeThree(address: usize, a: v128, b: v128, c: v128): void {
  v128.store(address, a);
  v128.store(address, b, VECTOR);
  v128.store(address, c, 2 * VECTOR);
}

/** Deduces from a board's cells alone, into the next board. */
export function deduce(board: usize): i32 {
  const digits = digitBits();
  storeThree(board + BOARD + ROWS, digits, digits, digits);
  storeThree(board + BOARD + COLUMNS, digits, digits, digits);
  return propagate(board);
}

/** Copies three triads to the next board, where only one of them keeps the bit. */
function confine(triads: usize, kept: u32, bit: v128): void {
  storeThree(
    triads + BOARD,
    v128.andnot(v128.load(triads), bit),
    v128.andnot(v128.load(triads, VECTOR), bit),
    v128.andnot(v128.load(triads, 2 * VECTOR), bit),
  );
  v128.store(triads + kept * VECTOR, v128.load(triads + kept * VECTOR), BOARD);
}

/** Places a candidate of an open board and deduces from it, into the next board. */
export function place(board: usize, candidate: u32): i32 {
  const bit = bitOf(candidate);
  const spot = candidate >> 9;
  confine(board + ROWS, spot / 3, bit);
  confine(board + COLUMNS, spot % 3, bit);
  return propagate(board);
}
