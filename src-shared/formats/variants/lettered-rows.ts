import { message } from '../../text/message.ts';
import { problem, type Reading, type ReadPuzzle } from '../reading.ts';
import { isRegionMap } from './region-map.ts';
import { isLargePuzzle, readSquare } from './sizes.ts';

interface Line {
  readonly raw: string;
  readonly number: number;
  /** Left out for a border or an empty line. */
  readonly cells?: readonly string[];
}

const LARGE_SIZES = [12, 16];
const MAP_SIZES = [4, 6, 8, 9];
const LONGEST_ROW = 200;
/** Too few cells for a large grid: most rows are, and need no further look. */
const SHORT_ROW = /^[ |]*(?:[^ |][ |]*){1,9}$/;
const MOST_LINES = 64;
/** How many rows may be missing or uneven in what is still named as a faulty grid. */
const LEEWAY = 2;

const CUTS: readonly ((text: string) => string[])[] = [
  (text) => text.match(/[^\s,;|"'[\]{}]+/g) ?? [],
  (text) => text.split(/[,;\t]/).map((field) => field.replace(/["' ]/g, '')),
  (text) =>
    text
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|')
      .map((field) => field.trim()),
  (text) => [...text.replace(/[\s|]/g, '')],
];

const isBorder = (text: string): boolean =>
  !/[\p{L}\d.,;\t]/u.test(text) && !/^[\s|]*([_*-][ |]+){8}/.test(text);

/** The size of the grid that a row is from. A large one may have a cell too many or too few. */
function sizeOf(cells: readonly string[]): number | undefined {
  const large = LARGE_SIZES.find((size) => Math.abs(cells.length - size) <= 1);
  if (large)
    return cells.every((cell) => /^([\w.*?-]?|[01]\d|\.\.|__|--)$/.test(cell)) ? large : undefined;
  const isMap = MAP_SIZES.includes(cells.length) && cells.every((cell) => /^[a-i]$/i.test(cell));
  return isMap ? cells.length : undefined;
}

function cellsIn(text: string, size?: number): string[] | undefined {
  if (text.length < 4) return undefined;
  if (SHORT_ROW.test(text) && /[\d.]/.test(text)) return undefined;
  if (text.length > LONGEST_ROW || /[^\s,;|]{18}/.test(text) || isBorder(text)) return undefined;
  const rows = CUTS.map((cut) => cut(text)).filter(
    (cells) => sizeOf(cells) === (size ?? sizeOf(cells) ?? 0),
  );
  return rows.find((cells) => cells.length === sizeOf(cells)) ?? rows.at(0);
}

function squareOf(cells: readonly string[], size: number, line: number): ReadPuzzle | undefined {
  if (isRegionMap(cells)) {
    const labels = [...new Set(cells)].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
    const map = readSquare(
      cells.map((cell) => `${labels.indexOf(cell) + 1}`),
      line,
    );
    return map.kind === 'puzzle' ? map : undefined;
  }
  if (!LARGE_SIZES.includes(size)) return undefined;
  const grid = readSquare(cells, line);
  if (grid.kind === 'problem' || !isLargePuzzle(grid)) return undefined;
  const hasColumnLabels = cells
    .slice(0, size)
    .every((cell, at) =>
      [`${at + 1}`, (at + 1).toString(36), (at + 10).toString(36)].includes(cell.toLowerCase()),
    );
  return hasColumnLabels && grid.givens.includes(0) ? undefined : grid;
}

/** The grid that rows make, or the fault of one that they nearly make. */
function gridOf(lines: readonly Line[], size: number): Reading | undefined {
  const rows = lines.flatMap(({ cells, number }) => (cells ? [{ cells, number }] : []));
  const uneven = rows.filter(({ cells }) => cells.length !== size);
  if (uneven.length > LEEWAY || rows.length < size - LEEWAY) return undefined;
  const cells = Array.from(
    { length: size * size },
    (_, cell) => rows.at(cell / size)?.cells.at(cell % size) ?? '',
  );
  const grid = squareOf(cells, size, rows[0].number);
  if (!grid || (rows.length === size && uneven.length === 0)) return grid;
  const { number: line, cells: row } = uneven.at(0) ?? rows[0];
  const fault =
    uneven.length > 0
      ? message('variant.wrongRowLength', {
          row: rows.indexOf(uneven[0]) + 1,
          count: row.length,
          line,
          size,
        })
      : message('variant.wrongRowCount', { line, count: rows.length, size });
  return problem(fault, line);
}

/**
 * Rows of a 12×12 or 16×16 grid, or of a map in letters, look like words or like whole 4×4 puzzles.
 * They are held until they make a grid. Those that do not are passed on as ordinary lines.
 */
export class LetteredRows {
  private readonly takeGrid: (grid: Reading) => void;
  private readonly passOn: (raw: string, line: number) => void;
  private readonly held: Line[] = [];
  private size = 0;

  constructor(takeGrid: LetteredRows['takeGrid'], passOn: LetteredRows['passOn']) {
    this.takeGrid = takeGrid;
    this.passOn = passOn;
  }

  /** `text` is the line in plain symbols. */
  take(raw: string, text: string, number: number): void {
    const size = this.held.length > 0 ? this.size : undefined;
    if (size && this.held.length < MOST_LINES && isBorder(text)) {
      return void this.held.push({ raw, number });
    }
    const cells = cellsIn(text, size);
    if (cells) return this.addRow({ raw, number, cells }, sizeOf(cells) ?? 0);
    if (!size) return this.passOn(raw, number);
    this.flush();
    this.take(raw, text, number);
  }

  flush(): void {
    if (this.held.length > 0) this.takeGridOrPass(this.held.length);
  }

  private addRow(row: Line, size: number): void {
    this.size = size;
    this.held.push(row);
    if (this.held.filter(({ cells }) => cells).length < size) return;
    this.takeGridOrPass(this.held.findIndex((line, at) => at > 0 && line.cells));
  }

  private takeGridOrPass(count: number): void {
    const grid = gridOf(this.held, this.size);
    const lines = this.held.splice(0, grid ? this.held.length : count);
    if (grid) this.takeGrid(grid);
    else for (const { raw, number } of lines) this.passOn(raw, number);
  }
}
