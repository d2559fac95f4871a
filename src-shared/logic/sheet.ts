import { boxOf, CELLS, columnOf, rowOf } from '../classic/cells.ts';
import { FIRST_BOX, FIRST_COLUMN, HOUSES, HOUSES_OF } from '../classic/houses.ts';
import type { CandidateGrid } from '../puzzle/candidate-grid.ts';
import { bitOf, digitsOf, lowestDigit, type Candidates, type Mask } from '../puzzle/candidates.ts';
import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import type { House, Layout } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { lowestIndex, slotOf, type Slots } from './bits.ts';
import { candidatesAt, common, seenByAll, type CellSet } from './cell-set.ts';

const BOXES = Uint8Array.from(CELLS, (cell) => FIRST_BOX + boxOf(cell));
const BOX_SLOTS = Uint16Array.from(CELLS, (cell) => slotOf(BOXES[cell], cell));

/** A position being worked on. It keeps its candidates twice: by cell, and by house and digit. */
export class Sheet implements CandidateGrid {
  readonly layout: Layout;
  readonly grid: Grid;
  readonly candidates: Candidates;
  readonly unique: boolean;
  blanks = 0;
  private readonly slots = new Uint16Array(27 * 9);
  private readonly surveys = new Map<unknown, unknown>();
  private changed = false;

  constructor(layout: Layout, { grid, candidates, unique }: CandidateGrid) {
    this.layout = layout;
    this.grid = grid.slice();
    this.candidates = new Uint16Array(81);
    this.unique = unique;
    for (let cell = 0; cell < 81; cell++) {
      if (grid[cell]) continue;
      this.blanks++;
      for (let rest = candidates[cell]; rest; rest &= rest - 1) this.flip(cell, lowestDigit(rest));
    }
  }

  /** Where in a house a digit may still go. */
  places(house: House, digit: Digit): Slots {
    return this.slots[house * 9 + digit - 1];
  }

  blanksIn(house: House): Slots {
    const cells = HOUSES[house];
    let blanks = 0;
    for (let slot = 0; slot < 9; slot++) if (!this.grid[cells[slot]]) blanks |= 1 << slot;
    return blanks;
  }

  /** Every cell where a digit may still go. */
  cellsWith(digit: Digit): CellSet {
    const band = (row: number): number =>
      this.places(row, digit) |
      (this.places(row + 1, digit) << 9) |
      (this.places(row + 2, digit) << 18);
    return { top: band(0), middle: band(3), bottom: band(6) };
  }

  /** The digit's candidates that see all of these cells. */
  seeing(cells: readonly Cell[], digit: Digit): Candidate[] {
    return candidatesAt(common(seenByAll(cells), this.cellsWith(digit)), digit);
  }

  /** What a survey finds, worked out once for all the finders that ask before the next change. */
  surveyed<Result>(survey: (sheet: Sheet) => Result): Result {
    if (this.changed) this.surveys.clear();
    this.changed = false;
    if (!this.surveys.has(survey)) this.surveys.set(survey, survey(this));
    return this.surveys.get(survey) as Result;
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
    while (this.candidates[cell]) this.flip(cell, lowestDigit(this.candidates[cell]));
    for (const house of HOUSES_OF[cell]) {
      for (let rest = this.places(house, digit); rest; rest &= rest - 1) {
        this.flip(HOUSES[house][lowestIndex(rest)], digit);
      }
    }
  }

  apply(step: Step): void {
    for (const { cell, digit } of step.eliminations) this.remove(cell, digit);
    for (const { cell, digit } of step.placements) this.place(cell, digit);
  }

  private flip(cell: Cell, digit: Digit): void {
    const row = rowOf(cell);
    const column = columnOf(cell);
    this.changed = true;
    this.candidates[cell] ^= bitOf(digit);
    this.slots[row * 9 + digit - 1] ^= 1 << column;
    this.slots[(FIRST_COLUMN + column) * 9 + digit - 1] ^= 1 << row;
    this.slots[BOXES[cell] * 9 + digit - 1] ^= BOX_SLOTS[cell];
  }
}

/** Yields every use of a technique on a sheet, the easiest first. */
export type Finder = (sheet: Sheet) => Iterable<Step>;
