import type { Cell } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import { indicesOf } from './bits.ts';
import type { CellSet, CellSetMaker } from './cell-set.ts';

/** Cells of a grid of any size, as a mask of columns for each row. */
class RowSet implements CellSet {
  private readonly rows: readonly number[];

  constructor(rows: readonly number[]) {
    this.rows = rows;
  }

  common(other: RowSet): RowSet {
    return new RowSet(this.rows.map((mask, row) => mask & other.rows[row]));
  }

  overlaps(other: RowSet): boolean {
    return this.rows.some((mask, row) => mask & other.rows[row]);
  }

  isWithin(other: RowSet): boolean {
    return !this.rows.some((mask, row) => mask & ~other.rows[row]);
  }

  cells(): Cell[] {
    const size = this.rows.length;
    return this.rows.flatMap((mask, row) => indicesOf(mask).map((column) => row * size + column));
  }
}

export const rowSetsFor = ({ digits, rowOf, columnOf }: Layout): CellSetMaker => ({
  of(cells) {
    const rows = digits.map(() => 0);
    for (const cell of cells) rows[rowOf(cell)] |= 1 << columnOf(cell);
    return new RowSet(rows);
  },
  fromRows: (masks, start, stride) =>
    new RowSet(digits.map((_, row) => masks[start + row * stride])),
});
