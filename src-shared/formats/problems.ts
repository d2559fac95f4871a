import { emptyGrid } from '../classic/grid.ts';
import type { Grid } from '../puzzle/grid.ts';
import { message } from '../text/message.ts';
import { problem, type Problem, type Reading } from './reading.ts';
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

export function wrongLength(
  line: number,
  count: number,
  cells: Cells,
  mayLackZeros = false,
): Problem {
  const id = mayLackZeros ? 'reader.wrongLengthLostZeros' : 'reader.wrongLength';
  return problem(
    message(id, { line, count }),
    line,
    Math.abs(count - 81) <= 27 ? gridOfCells(cells) : undefined,
  );
}

export const wrongRowLength = (line: number, rows: readonly Cells[], row: number): Problem =>
  problem(
    message('reader.wrongRowLength', { row: row + 1, count: rows[row].length, line }),
    line,
    gridOfRows(rows),
  );

export const wrongRowCount = (line: number, rows: readonly Cells[]): Problem =>
  problem(
    message('reader.wrongRowCount', { line, count: rows.length }),
    line,
    Math.abs(rows.length - 9) <= 3 ? gridOfRows(rows) : undefined,
  );

export const wrongSymbol = (line: number, symbol: string, cell: number, grid: Grid): Problem =>
  problem(
    message('reader.wrongSymbol', {
      row: Math.floor(cell / 9) + 1,
      column: (cell % 9) + 1,
      symbol: quoted(symbol),
      line,
    }),
    line,
    grid,
  );

export const badRecord = (line: number): Problem =>
  problem(message('reader.badRecord', { line }), line);

export const damagedLink = (line: number): Problem =>
  problem(message('reader.linkDamaged', { line }), line);

/** Cells that are known to be digits and blanks, and should number 81. */
export const readCells = (cells: Cells, line: number): Reading =>
  cells.length === 81
    ? { kind: 'puzzle', line, givens: gridOfCells(cells) }
    : wrongLength(line, cells.length, cells);
