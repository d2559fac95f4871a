import type { Cell } from '../puzzle/cells.ts';
import { lowestIndex } from './bits.ts';
import type { CellSet, CellSetMaker } from './cell-set.ts';

/** The one size that these sets serve: three of its rows fit in a small integer. */
export const BAND_SET_SIZE = 9;
const BAND = 3 * BAND_SET_SIZE;

/** Cells as a number for each band of three rows. Chains and almost locked sets owe it their speed. */
class BandSet implements CellSet {
  // Only declared: a field that starts as undefined is no longer known to hold small integers.
  declare private readonly top: number;
  declare private readonly middle: number;
  declare private readonly bottom: number;

  constructor(top: number, middle: number, bottom: number) {
    this.top = top;
    this.middle = middle;
    this.bottom = bottom;
  }

  common(other: BandSet): BandSet {
    return new BandSet(
      this.top & other.top,
      this.middle & other.middle,
      this.bottom & other.bottom,
    );
  }

  overlaps(other: BandSet): boolean {
    return (
      ((this.top & other.top) | (this.middle & other.middle) | (this.bottom & other.bottom)) !== 0
    );
  }

  isWithin(other: BandSet): boolean {
    return (
      ((this.top & ~other.top) | (this.middle & ~other.middle) | (this.bottom & ~other.bottom)) ===
      0
    );
  }

  cells(): Cell[] {
    const cells: Cell[] = [];
    for (let rest = this.top; rest; rest &= rest - 1) cells.push(lowestIndex(rest));
    for (let rest = this.middle; rest; rest &= rest - 1) cells.push(BAND + lowestIndex(rest));
    for (let rest = this.bottom; rest; rest &= rest - 1) cells.push(2 * BAND + lowestIndex(rest));
    return cells;
  }
}

const bandAt = (masks: Uint16Array, start: number, stride: number): number =>
  masks[start] |
  (masks[start + stride] << BAND_SET_SIZE) |
  (masks[start + 2 * stride] << (2 * BAND_SET_SIZE));

export const BAND_SETS: CellSetMaker = {
  of(cells) {
    let top = 0;
    let middle = 0;
    let bottom = 0;
    for (const cell of cells) {
      if (cell < BAND) top |= 1 << cell;
      else if (cell < 2 * BAND) middle |= 1 << (cell - BAND);
      else bottom |= 1 << (cell - 2 * BAND);
    }
    return new BandSet(top, middle, bottom);
  },
  fromRows: (masks, start, stride) =>
    new BandSet(
      bandAt(masks, start, stride),
      bandAt(masks, start + 3 * stride, stride),
      bandAt(masks, start + 6 * stride, stride),
    ),
};
