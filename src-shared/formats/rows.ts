import { gridOfRows, wrongRowCount, wrongRowLength, wrongSymbol } from './problems.ts';
import type { Reading } from './reading.ts';
import { firstStrayCell } from './symbols.ts';
import { OTHER_SIZES, readOtherSize } from './variants/sizes.ts';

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

  const givens = gridOfRows(rows);
  const cells = rows.flat();
  const stray = firstStrayCell(cells);
  if (stray >= 0) return wrongSymbol(lineOfRow(Math.floor(stray / 9)), cells[stray], stray, givens);
  return { kind: 'puzzle', line, givens };
}
