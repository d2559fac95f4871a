import { countOf, lowestDigit } from '../../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../../puzzle/cells.ts';
import type { House } from '../../puzzle/layout.ts';
import { placement, type LastPlace, type Step } from '../../puzzle/step.ts';
import { isSingle, lowestIndex } from '../bits.ts';
import type { SolvingState } from '../solving-state.ts';
import { placesIndex } from '../tables.ts';

export function* fullHouses(state: SolvingState): Iterable<Step> {
  for (const house of state.tables.boxesFirst) {
    const blanks = state.blanksIn(house);
    if (countOf(blanks) !== 1) continue;
    const cell = state.layout.houses[house][lowestIndex(blanks)];
    if (countOf(state.candidates[cell]) !== 1) continue;
    const placed = { cell, digit: lowestDigit(state.candidates[cell]) };
    yield placement('full-house', 1, placed, lastPlace(state, house, placed));
  }
}

export function* hiddenSingles(state: SolvingState): Iterable<Step> {
  for (const house of state.tables.boxesFirst) {
    for (const digit of state.layout.digits) {
      const places = state.places(house, digit);
      if (countOf(places) !== 1) continue;
      const placed = { cell: state.layout.houses[house][lowestIndex(places)], digit };
      const rating = state.tables.isLine[house] ? 1.5 : 1.2;
      yield placement('hidden-single', rating, placed, lastPlace(state, house, placed));
    }
  }
}

/** Picks few blockers, each the one that accounts for most of the blanks still open. */
function lastPlace(state: SolvingState, house: House, { cell, digit }: Candidate): LastPlace {
  const { sees } = state.layout;
  const holders: Cell[] = [];
  for (let other = 0; other < state.grid.length; other++)
    if (state.grid[other] === digit) holders.push(other);
  const blockers: Cell[] = [];
  let open = state.tables.cellsAt(house, state.blanksIn(house)).filter((blank) => blank !== cell);
  for (;;) {
    const reach = holders.map((holder) => open.filter((blank) => sees(holder, blank)).length);
    const most = Math.max(0, ...reach);
    if (most === 0) return { kind: 'last-place', house, blockers, ruledOut: open };
    const blocker = holders[reach.indexOf(most)];
    blockers.push(blocker);
    open = open.filter((blank) => !sees(blocker, blank));
  }
}

export function* nakedSingles(state: SolvingState): Iterable<Step> {
  for (let cell = 0; cell < state.grid.length; cell++) {
    if (countOf(state.candidates[cell]) !== 1) continue;
    const digit = lowestDigit(state.candidates[cell]);
    const blockers: Candidate[] = [];
    const ruledOut: Digit[] = [];
    for (const other of state.layout.digits) {
      const peer = state.layout.peers[cell].find((peer) => state.grid[peer] === other);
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
export function fillSingles(state: SolvingState, which: Singles): void {
  const { candidates, allPlaces, tables } = state;
  const { size, houses } = state.layout;
  const searched = which === 'in-boxes' ? tables.boxes : tables.boxesFirst;
  let before;
  do {
    before = state.blanks;
    for (const house of searched) {
      for (let digit = 1; digit <= size; digit++) {
        const places = allPlaces[placesIndex(house, digit)];
        if (isSingle(places)) state.place(houses[house][lowestIndex(places)], digit);
      }
    }
    for (let cell = 0; which === 'all' && cell < candidates.length; cell++) {
      if (isSingle(candidates[cell])) state.place(cell, lowestDigit(candidates[cell]));
    }
  } while (state.blanks < before && state.blanks > 0);
}
