import { filledCount, repeatedCells } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { transposed } from './lists.ts';
import { gridOfRows, wrongRowCount, wrongRowLength, wrongSymbol } from './problems.ts';
import type { Reading } from './reading.ts';
import { firstStrayCell } from './symbols.ts';
import { OTHER_SIZES, readOtherSize } from './variants/sizes.ts';

type Lines = readonly (readonly string[])[];

/** The numbers above a grid's columns, or beside its rows. */
export const LABELS = /^(123456789|012345678)$/;
const MOST_CLUES = 60;

/** Whether one of nine lines only numbers the others: a puzzle repeats digits with it, and none without. */
function isNumbering(lines: Lines, at: number): boolean {
  if (!LABELS.test(lines[at].join(''))) return false;
  const rest = lines.toSpliced(at, 1);
  // Once a line is missing the boxes are out of step, so only rows and columns count.
  const isSound = [...rest, ...transposed(rest)].every(
    (cells) => !/([1-9]).*\1/.test(cells.join('')),
  );
  const grid = gridOfRows(lines);
  return isSound && filledCount(grid) <= MOST_CLUES && repeatedCells(CLASSIC, grid).length > 0;
}

/** The one judge of rows of cells, whatever they were cut from. */
export function readRows(
  rows: readonly (readonly string[])[],
  lineOfRow: (row: number) => number,
): Reading {
  const line = lineOfRow(0);
  if (OTHER_SIZES.includes(rows.length) && rows.every((row) => row.length === rows.length)) {
    return readOtherSize(rows.flat(), line);
  }
  if (rows.length !== 9) return wrongRowCount(line, rows);
  const uneven = rows.findIndex((row) => row.length !== 9);
  if (uneven >= 0) return wrongRowLength(lineOfRow(uneven), rows, uneven);

  if (isNumbering(rows, 0)) return wrongRowCount(lineOfRow(1), rows.slice(1));
  if (isNumbering(rows, 8)) return wrongRowCount(line, rows.slice(0, 8));
  if (/^(12|01)$/.test(rows[0][0] + rows[1][0]) && isNumbering(transposed(rows), 0)) {
    return wrongRowLength(
      line,
      rows.map((row) => row.slice(1)),
      0,
    );
  }

  const givens = gridOfRows(rows);
  const cells = rows.flat();
  const stray = firstStrayCell(cells);
  if (stray >= 0) return wrongSymbol(lineOfRow(Math.floor(stray / 9)), cells[stray], stray, givens);
  return { kind: 'puzzle', line, givens };
}
