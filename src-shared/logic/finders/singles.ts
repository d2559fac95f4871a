import { DIGITS } from '../../classic/cells.ts';
import { FIRST_BOX, HOUSES, PEERS, sees } from '../../classic/houses.ts';
import { countOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { placement, type LastPlace, type Step } from '../../puzzle/step.ts';
import { ALL_HOUSES, cellsAt, lowestIndex } from '../bits.ts';
import type { Sheet } from '../sheet.ts';

/** People scan boxes before lines, and Sudoku Explainer rates them easier. */
const BOXES_FIRST = [...ALL_HOUSES.slice(FIRST_BOX), ...ALL_HOUSES.slice(0, FIRST_BOX)];

export function* fullHouses(sheet: Sheet): Iterable<Step> {
  for (const house of BOXES_FIRST) {
    const blanks = sheet.blanksIn(house);
    if (countOf(blanks) !== 1) continue;
    const cell = HOUSES[house][lowestIndex(blanks)];
    if (countOf(sheet.candidates[cell]) !== 1) continue;
    const placed = { cell, digit: lowestDigit(sheet.candidates[cell]) };
    yield placement('full-house', 1, placed, lastPlace(sheet, house, placed));
  }
}

export function* hiddenSingles(sheet: Sheet): Iterable<Step> {
  for (const house of BOXES_FIRST) {
    for (const digit of DIGITS) {
      const places = sheet.places(house, digit);
      if (countOf(places) !== 1) continue;
      const placed = { cell: HOUSES[house][lowestIndex(places)], digit };
      const rating = house >= FIRST_BOX ? 1.2 : 1.5;
      yield placement('hidden-single', rating, placed, lastPlace(sheet, house, placed));
    }
  }
}

/** Picks few blockers, each the one that accounts for most of the blanks still open. */
function lastPlace(sheet: Sheet, house: House, { cell, digit }: Candidate): LastPlace {
  const holders: Cell[] = [];
  for (let other = 0; other < 81; other++) if (sheet.grid[other] === digit) holders.push(other);
  const blockers: Cell[] = [];
  let open = cellsAt(house, sheet.blanksIn(house)).filter((blank) => blank !== cell);
  for (;;) {
    const reach = holders.map((holder) => open.filter((blank) => sees(holder, blank)).length);
    const most = Math.max(0, ...reach);
    if (most === 0) return { kind: 'last-place', house, blockers, ruledOut: open };
    const blocker = holders[reach.indexOf(most)];
    blockers.push(blocker);
    open = open.filter((blank) => !sees(blocker, blank));
  }
}

export function* nakedSingles(sheet: Sheet): Iterable<Step> {
  for (let cell = 0; cell < 81; cell++) {
    if (countOf(sheet.candidates[cell]) !== 1) continue;
    const digit = lowestDigit(sheet.candidates[cell]);
    const blockers: Candidate[] = [];
    const ruledOut: Digit[] = [];
    for (const other of DIGITS) {
      const peer = PEERS[cell].find((peer) => sheet.grid[peer] === other);
      if (peer !== undefined) blockers.push({ cell: peer, digit: other });
      else if (other !== digit) ruledOut.push(other);
    }
    yield placement(
      'naked-single',
      2.3,
      { cell, digit },
      { kind: 'last-digit', blockers, ruledOut },
    );
  }
}

/** Which singles to fill. Each kind includes those before it. */
export type Singles = 'in-boxes' | 'hidden' | 'all';

/** Fills singles until none is left, without the cost of describing them: for grading in bulk. */
export function fillSingles(sheet: Sheet, which: Singles): void {
  let before;
  do {
    before = sheet.blanks;
    for (let house = which === 'in-boxes' ? FIRST_BOX : 0; house < 27; house++) {
      for (let digit = 1; digit <= 9; digit++) {
        const places = sheet.places(house, digit);
        if (countOf(places) === 1) sheet.place(HOUSES[house][lowestIndex(places)], digit);
      }
    }
    for (let cell = 0; which === 'all' && cell < 81; cell++) {
      const mask = sheet.candidates[cell];
      if (countOf(mask) === 1) sheet.place(cell, lowestDigit(mask));
    }
  } while (sheet.blanks < before && sheet.blanks > 0);
}
