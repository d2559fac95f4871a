import type { Cell, Digit } from '../puzzle/cells.ts';
import type { House, HouseKind, Layout } from '../puzzle/layout.ts';
import { BAND_SET_SIZE, BAND_SETS } from './band-set.ts';
import { indicesOf, type Slots } from './bits.ts';
import type { CellSet, CellSetMaker } from './cell-set.ts';
import { rowSetsFor } from './row-set.ts';

/** Makes something once for each layout, when it is first asked for. */
export function perLayout<Made extends object>(
  make: (layout: Layout) => Made,
): (layout: Layout) => Made {
  const made = new WeakMap<Layout, Made>();
  return (layout) => {
    let known = made.get(layout);
    if (!known) made.set(layout, (known = make(layout)));
    return known;
  };
}

/** Tables by house and digit leave room for the largest size, so that an index is a shift. */
export const MOST_DIGITS = 16;
export const placesIndex = (house: House, digit: Digit): number => house * MOST_DIGITS + digit - 1;

const LINE_KINDS: readonly HouseKind[] = ['row', 'column', 'diagonal'];

/** A layout in the forms that the finders need for speed. */
export class LayoutTables {
  readonly houses: Layout['houses'];
  /** By house. Rows, columns and diagonals are lines; regions and windows count as boxes. */
  readonly isLine: readonly boolean[];
  readonly boxes: readonly House[];
  /** Every house. People scan boxes before lines, and Sudoku Explainer rates them easier. */
  readonly boxesFirst: readonly House[];
  /** Each cell's houses and its slot in each, end to end: from its start up to the next cell's. */
  readonly memberStarts: Uint16Array;
  readonly memberHouses: Uint8Array;
  readonly memberSlots: Uint16Array;
  readonly hasCages: boolean;
  /** For each cell, the peers that share no house with it. */
  readonly cagePeers: readonly (readonly Cell[])[];
  readonly sets: CellSetMaker;
  readonly peerSets: readonly CellSet[];
  private readonly slotsByCell: readonly Uint16Array[];

  constructor(layout: Layout) {
    const { size, cells, houses, housesOf, peers } = layout;
    const all = [...houses.keys()];
    this.houses = houses;
    this.isLine = all.map((house) => LINE_KINDS.includes(layout.kindOf(house)));
    this.boxes = all.filter((house) => !this.isLine[house]);
    this.boxesFirst = [...this.boxes, ...all.filter((house) => this.isLine[house])];
    this.slotsByCell = houses.map((members) => {
      const slots = new Uint16Array(cells.length);
      members.forEach((cell, slot) => (slots[cell] = 1 << slot));
      return slots;
    });
    this.memberStarts = new Uint16Array(cells.length + 1);
    for (const cell of cells)
      this.memberStarts[cell + 1] = this.memberStarts[cell] + housesOf[cell].length;
    this.memberHouses = Uint8Array.from(housesOf.flat());
    this.memberSlots = Uint16Array.from(
      cells.flatMap((cell) => housesOf[cell].map((house) => this.slotOf(house, cell))),
    );
    this.hasCages = Boolean(layout.rules.cages?.length);
    this.cagePeers = cells.map((cell) =>
      layout.rules.cages
        ? peers[cell].filter((peer) => !housesOf[cell].some((house) => this.slotOf(house, peer)))
        : [],
    );
    this.sets = size === BAND_SET_SIZE ? BAND_SETS : rowSetsFor(layout);
    this.peerSets = peers.map((some) => this.sets.of(some));
  }

  /** A cell's bit in a house, or 0 if it lies outside. */
  slotOf(house: House, cell: Cell): Slots {
    return this.slotsByCell[house][cell];
  }

  /** The bits of those of these cells that lie in a house. */
  slotsOf(house: House, cells: readonly Cell[]): Slots {
    let slots = 0;
    for (const cell of cells) slots |= this.slotOf(house, cell);
    return slots;
  }

  cellsAt(house: House, slots: Slots): Cell[] {
    const cells = this.houses[house];
    return indicesOf(slots).map((slot) => cells[slot]);
  }

  /** The cells that see every one of these, of which there is at least one. */
  seenByAll(cells: readonly Cell[]): CellSet {
    let seen = this.peerSets[cells[0]];
    for (let index = 1; index < cells.length; index++)
      seen = seen.common(this.peerSets[cells[index]]);
    return seen;
  }
}

export const tablesOf = perLayout((layout) => new LayoutTables(layout));
