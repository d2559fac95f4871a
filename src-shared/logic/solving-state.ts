import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
import { bitOf, digitsOf, lowestDigit, type Candidates, type Mask } from '../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { House, Layout } from '../puzzle/layout.ts';
import { isClassic } from '../puzzle/rules.ts';
import type { Step } from '../puzzle/step.ts';
import { lowestIndex, type Slots } from './bits.ts';
import { candidatesAt, type CellSet } from './cell-set.ts';
import { MOST_DIGITS, placesIndex, tablesOf, type LayoutTables } from './tables.ts';

/** A position being worked on. It keeps its candidates twice: by cell, and by house and digit. */
export class SolvingState implements CandidateGrid {
  readonly layout: Layout;
  readonly tables: LayoutTables;
  readonly grid: Grid;
  readonly candidates: Candidates;
  /** By `placesIndex`. */
  readonly allPlaces: Uint16Array;
  readonly unique: boolean;
  /** Any further rule could forbid the second solution that uniqueness techniques argue from. */
  readonly allowsUniqueness: boolean;
  blanks = 0;
  private readonly cache = new Map<unknown, unknown>();
  private changed = false;

  constructor(layout: Layout, { grid, candidates, unique }: CandidateGrid) {
    this.layout = layout;
    this.tables = tablesOf(layout);
    this.grid = grid.slice();
    this.candidates = new Uint16Array(grid.length);
    this.allPlaces = new Uint16Array(layout.houses.length * MOST_DIGITS);
    this.unique = unique;
    this.allowsUniqueness = unique && isClassic(layout.rules);
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell]) continue;
      this.blanks++;
      this.flipAll(cell, candidates[cell]);
    }
  }

  /** Where in a house a digit may still go. */
  places(house: House, digit: Digit): Slots {
    return this.allPlaces[placesIndex(house, digit)];
  }

  blanksIn(house: House): Slots {
    const cells = this.layout.houses[house];
    let blanks = 0;
    for (let slot = 0; slot < cells.length; slot++)
      if (!this.grid[cells[slot]]) blanks |= 1 << slot;
    return blanks;
  }

  /** Every cell where a digit may still go. */
  cellsWith(digit: Digit): CellSet {
    return this.tables.sets.fromRows(this.allPlaces, placesIndex(0, digit), MOST_DIGITS);
  }

  /** The digit's candidates that see all of these cells. */
  seeing(cells: readonly Cell[], digit: Digit): Candidate[] {
    return candidatesAt(this.tables.seenByAll(cells).common(this.cellsWith(digit)), digit);
  }

  /** What a search finds, worked out once for all the finders that ask before the next change. */
  cached<Result>(search: (state: SolvingState) => Result): Result {
    if (this.changed) this.cache.clear();
    this.changed = false;
    if (!this.cache.has(search)) this.cache.set(search, search(this));
    return this.cache.get(search) as Result;
  }

  has(cell: Cell, digit: Digit): boolean {
    return (this.candidates[cell] & bitOf(digit)) !== 0;
  }

  /** Those of these digits that are candidates in these cells. */
  candidatesIn(cells: readonly Cell[], digits: Mask): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (const digit of digitsOf(this.candidates[cell] & digits)) found.push({ cell, digit });
    }
    return found;
  }

  remove(cell: Cell, digit: Digit): void {
    if (this.has(cell, digit)) this.flip(cell, digit);
  }

  place(cell: Cell, digit: Digit): void {
    if (this.grid[cell]) return;
    this.grid[cell] = digit;
    this.blanks--;
    this.flipAll(cell, this.candidates[cell]);
    for (const house of this.layout.housesOf[cell]) {
      const cells = this.layout.houses[house];
      for (let rest = this.places(house, digit); rest; rest &= rest - 1) {
        this.flip(cells[lowestIndex(rest)], digit);
      }
    }
    for (const peer of this.tables.cagePeers[cell]) this.remove(peer, digit);
  }

  apply(step: Step): void {
    for (const { cell, digit } of step.eliminations) this.remove(cell, digit);
    for (const { cell, digit } of step.placements) this.place(cell, digit);
  }

  private flipAll(cell: Cell, digits: Mask): void {
    const { allPlaces } = this;
    const { memberStarts, memberHouses, memberSlots } = this.tables;
    this.changed = true;
    this.candidates[cell] ^= digits;
    for (let at = memberStarts[cell], end = memberStarts[cell + 1]; at < end; at++) {
      const house = memberHouses[at];
      const slot = memberSlots[at];
      for (let rest = digits; rest; rest &= rest - 1)
        allPlaces[placesIndex(house, lowestDigit(rest))] ^= slot;
    }
  }

  private flip(cell: Cell, digit: Digit): void {
    this.changed = true;
    flipCandidate(this.tables, this.candidates, this.allPlaces, cell, digit);
  }
}

/** Takes a candidate out, or puts it back, both by cell and by house and digit. */
export function flipCandidate(
  { memberStarts, memberHouses, memberSlots }: LayoutTables,
  candidates: Candidates,
  places: Uint16Array,
  cell: Cell,
  digit: Digit,
): void {
  candidates[cell] ^= bitOf(digit);
  for (let at = memberStarts[cell], end = memberStarts[cell + 1]; at < end; at++) {
    places[placesIndex(memberHouses[at], digit)] ^= memberSlots[at];
  }
}

/** Yields every use of a technique in a position, the easiest first. */
export type Finder = (state: SolvingState) => Iterable<Step>;
