import type { ReadPuzzle } from '../reading.ts';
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
const MOST_LINES = 64;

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

const isRow = (cells: readonly string[]): boolean =>
  LARGE_SIZES.includes(cells.length)
    ? cells.every((cell) => /^([\w.*?-]?|[01]\d|\.\.|__|--)$/.test(cell))
    : MAP_SIZES.includes(cells.length) && cells.every((cell) => /^[a-i]$/i.test(cell));

function cellsIn(text: string, size?: number): string[] | undefined {
  if (text.length > LONGEST_ROW || /[^\s,;|]{17}/.test(text)) return undefined;
  if (text.length < 12 && /[\d.]/.test(text)) return undefined;
  for (const cut of CUTS) {
    const cells = cut(text);
    if (cells.length === (size ?? cells.length) && isRow(cells)) return cells;
  }
  return undefined;
}

function gridOf(cells: readonly string[], size: number, line: number): ReadPuzzle | undefined {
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

/**
 * Rows of a 12×12 or 16×16 grid, or of a map in letters, look like words or like whole 4×4 puzzles.
 * They are held until they make a grid. Those that do not are passed on as ordinary lines.
 */
export class LetteredRows {
  private readonly takeGrid: (grid: ReadPuzzle) => void;
  private readonly passOn: (raw: string, line: number) => void;
  private held: Line[] = [];

  constructor(takeGrid: LetteredRows['takeGrid'], passOn: LetteredRows['passOn']) {
    this.takeGrid = takeGrid;
    this.passOn = passOn;
  }

  /** `text` is the line in plain symbols. */
  take(raw: string, text: string, number: number): void {
    const size = this.held.at(0)?.cells?.length;
    if (size && this.held.length < MOST_LINES && isBorder(text)) {
      return void this.held.push({ raw, number });
    }
    const cells = isBorder(text) ? undefined : cellsIn(text, size);
    if (cells) return this.addRow({ raw, number, cells }, cells.length);
    if (!size) return this.passOn(raw, number);
    this.flush();
    this.take(raw, text, number);
  }

  flush(count = this.held.length): void {
    if (count === 0) return;
    for (const { raw, number } of this.held.splice(0, count)) this.passOn(raw, number);
  }

  private addRow(row: Line, size: number): void {
    this.held.push(row);
    if (this.held.filter(({ cells }) => cells).length < size) return;
    const cells = this.held.flatMap((line) => line.cells ?? []);
    const grid = gridOf(cells, size, this.held[0].number);
    if (!grid) return this.flush(this.held.findIndex((line, at) => at > 0 && line.cells));
    this.held = [];
    this.takeGrid(grid);
  }
}
