import { emptyGrid } from '../classic/grid.ts';
import type { Grid } from '../puzzle/grid.ts';
import { counted } from '../wording.ts';
import { problem, type Problem } from './reading.ts';
import { digitOf } from './symbols.ts';

type Cells = ArrayLike<string>;

/** The first 81 cells, padded with blanks. What is no digit becomes a blank. */
export function gridOfCells(cells: Cells): Grid {
  const grid = emptyGrid();
  for (let cell = 0; cell < 81 && cell < cells.length; cell++) grid[cell] = digitOf(cells[cell]);
  return grid;
}

/** Each row is cut or padded by itself, so that one bad row does not shift those below. */
export const gridOfRows = (rows: readonly Cells[]): Grid =>
  emptyGrid().map((_, cell) => digitOf(rows[Math.floor(cell / 9)]?.[cell % 9] ?? ''));

/** Someone else's text, made short and safe to print. */
export const quoted = (text: string): string =>
  `"${text.slice(0, 40).replace(/\p{C}/gu, '\ufffd')}"`;

export function wrongLength(line: number, count: number, cells: Cells, hint = ''): Problem {
  const message = `Line ${line} has ${counted(count, 'cell')}; a puzzle needs 81.${hint}`;
  return problem(message, line, Math.abs(count - 81) <= 27 ? gridOfCells(cells) : undefined);
}

export const wrongRowLength = (line: number, rows: readonly Cells[], row: number): Problem =>
  problem(
    `Row ${row + 1} has ${counted(rows[row].length, 'cell')} (line ${line}); a row needs 9.`,
    line,
    gridOfRows(rows),
  );

export const wrongRowCount = (line: number, rows: readonly Cells[]): Problem =>
  problem(
    `The grid at line ${line} has ${counted(rows.length, 'row')}; a puzzle needs 9.`,
    line,
    Math.abs(rows.length - 9) <= 3 ? gridOfRows(rows) : undefined,
  );

export const wrongSymbol = (line: number, symbol: string, cell: number, grid: Grid): Problem =>
  problem(
    `Row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1} holds ${quoted(symbol)} (line ${line}), which is neither a digit from 1 to 9 nor a blank.`,
    line,
    grid,
  );

export const wrongSize = (line: number, size: number): Problem =>
  problem(`This is a ${size}×${size} puzzle (line ${line}); Nonet reads only 9×9.`, line);

export const notClassic = (line: number, what: string): Problem =>
  problem(`This is ${what} (line ${line}); Nonet reads only classic Sudoku.`, line);

/** The sides of the other Sudoku that people have. */
export const OTHER_SIZES: readonly number[] = [4, 6, 8, 12, 16, 25];
