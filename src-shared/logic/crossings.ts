import { countOf } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';
import type { Slots } from './bits.ts';
import { perLayout, tablesOf } from './tables.ts';

/** For each house, its slots that lie in each other house. */
export const overlapsOf = perLayout(({ houses, housesOf }): Slots[][] =>
  houses.map((cells, house) => {
    const overlaps = new Array<Slots>(houses.length).fill(0);
    cells.forEach((cell, slot) => {
      for (const other of housesOf[cell]) if (other !== house) overlaps[other] |= 1 << slot;
    });
    return overlaps;
  }),
);

/** The cells that two houses share, where those are two or more. */
export interface Crossing {
  /** Where a window crosses a box, neither is a line, and this is the box. */
  readonly line: House;
  readonly box: House;
  readonly cells: readonly Cell[];
}

export const crossingsOf = perLayout((layout): Crossing[] => {
  const tables = tablesOf(layout);
  const crossings: Crossing[] = [];
  overlapsOf(layout).forEach((overlaps, first) => {
    for (let second = first + 1; second < overlaps.length; second++) {
      if (countOf(overlaps[second]) < 2) continue;
      const [line, box] = tables.isLine[second] ? [second, first] : [first, second];
      crossings.push({ line, box, cells: tables.cellsAt(first, overlaps[second]) });
    }
  });
  return crossings;
});
