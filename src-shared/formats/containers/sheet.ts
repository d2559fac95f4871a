import { LIMITS } from '../limits.ts';
import { tooLargeUnpacked } from './zip.ts';

/** The rows or the columns that are in use. */
class Extent {
  private readonly written = { first: Infinity, last: -1 };
  private readonly filled = { first: Infinity, last: -1 };

  add(line: number, isFilled: boolean): void {
    for (const span of isFilled ? [this.written, this.filled] : [this.written]) {
      span.first = Math.min(span.first, line);
      span.last = Math.max(span.last, line);
    }
  }

  get isNineLong(): boolean {
    return this.filled.last - this.filled.first === 8;
  }

  has(line: number): boolean {
    return line >= this.filled.first && line <= this.filled.last;
  }

  /**
   * A file leaves out empty cells unless they are formatted, so a grid may lack an outer line. Its
   * borders or the sheet's corner then say where it lies. Otherwise both sides are kept, and the
   * text reader says that it is unclear.
   */
  span(hasNine: boolean): { first: number; last: number } {
    const { filled, written } = this;
    const length = filled.last - filled.first + 1;
    if (!hasNine || length < 7 || length > 8) return filled;
    if (written.last - written.first === 8) return written;
    return filled.last <= 8
      ? { first: 0, last: 8 }
      : { first: filled.last - 8, last: filled.first + 8 };
  }
}

/** A wider sheet is no grid and no row of two grids, so its rows need not be filled out. */
const WIDEST_GRID = 300;
const FEWEST_CLUES = 17;

/** One file's count of characters, since a shared or repeated cell is written once for many. */
export interface Budget {
  used: number;
}

export function spend(budget: Budget, characters: number): void {
  budget.used += characters;
  if (!(budget.used <= LIMITS.unpackedBytes)) throw tooLargeUnpacked();
}

/** What a row costs to keep, in characters. */
const ROW_COST = 64;

/** A number as a spreadsheet would write it in a CSV file. */
export const numberText = (value: string): string =>
  value.trim() === '' ? '' : String(Number(value)).replace('e', 'E');

/** Takes cells row by row, and gives them back as the text that a spreadsheet copies. */
export class Sheet {
  readonly name: string;
  private readonly budget: Budget;
  private readonly rows = new Map<number, { text: string; lastColumn: number }>();
  private readonly down = new Extent();
  private readonly across = new Extent();
  private readonly digits = { down: new Extent(), across: new Extent(), count: 0 };
  private hasNine = false;

  constructor(name: string, budget: Budget) {
    this.name = name;
    this.budget = budget;
  }

  get isEmpty(): boolean {
    return this.rows.size === 0;
  }

  /** Rows and columns count from 0. */
  set(row: number, column: number, value: string): void {
    const text = value.replace(/\s+/g, ' ').trim();
    this.down.add(row, text !== '');
    this.across.add(column, text !== '');
    if (text === '') return;
    this.hasNine ||= text === '9';
    if (/^[1-9]$/.test(text)) {
      this.digits.down.add(row, true);
      this.digits.across.add(column, true);
      this.digits.count++;
    }
    const start = this.rows.get(row);
    const gap = start ? Math.max(1, column - start.lastColumn) : column;
    spend(this.budget, gap + text.length + (start ? 0 : ROW_COST));
    this.rows.set(row, { text: (start?.text ?? '') + '\t'.repeat(gap) + text, lastColumn: column });
  }

  /** A line for each row from the first, so that a line's number is its row's. */
  *lines(): Generator<string> {
    const [down, across] = [this.down.span(this.hasNine), this.across.span(this.hasNine)];
    const isNarrow = across.last - across.first < WIDEST_GRID;
    spend(this.budget, down.last * (isNarrow ? across.last - across.first + 8 : 8));
    for (let row = 0; row <= down.last; row++) {
      const { text = '', lastColumn = across.first } = this.rows.get(row) ?? {};
      const margin = isNarrow && row >= down.first ? Math.max(0, across.last - lastColumn) : 0;
      yield this.withoutRemarks(text, row).slice(across.first) + '\t'.repeat(margin);
    }
  }

  /** Where a sheet's digits make one grid, words and figures beside it are no cells. */
  private withoutRemarks(text: string, row: number): string {
    const { down, across, count } = this.digits;
    if (count < FEWEST_CLUES || !down.isNineLong || !across.isNineLong || !down.has(row))
      return text;
    const isRemark = (cell: string, column: number): boolean =>
      !across.has(column) && cell.length > 1 && !/\S{16}/.test(cell);
    return text
      .split('\t')
      .map((cell, column) => (isRemark(cell, column) ? '' : cell))
      .join('\t');
  }
}

/** Of a sheet that nobody named, such as `Sheet2` or `Tabelle2`, or one that could pass for a row. */
const UNNAMED = /^\p{L}+\d+$|^\P{L}*$/u;
/** A heading that gives no name, and keeps the rows of two sheets apart. */
const NEXT_SHEET = '[Sheet]';

/** Each of several sheets stands under its name. */
export function* linesOfSheets(all: readonly Sheet[]): Generator<string> {
  const sheets = all.filter((sheet) => !sheet.isEmpty);
  for (const [nth, sheet] of sheets.entries()) {
    if (nth > 0) yield NEXT_SHEET;
    if (sheets.length > 1 && !UNNAMED.test(sheet.name)) yield `# ${sheet.name}`;
    yield* sheet.lines();
  }
}
