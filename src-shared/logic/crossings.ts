import { countOf } from '../puzzle/candidates.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';
import type { Slots } from './bits.ts';
import { perLayout, tablesOf } from './tables.ts';

/** For each house, its slots that lie in each other house. */
export const overlapsOf = perLayout((layout): Slots[][] => {
  const tables = tablesOf(layout);
  return layout.houses.map((_, house) =>
    layout.houses.map((cells, other) => (other === house ? 0 : tables.slotsOf(house, cells))),
  );
});

/** The cells that two houses share, where those are two or more. */
export interface Crossing {
  /** Where a window crosses a box, neither is a line, and this is the box. */
  readonly line: House;
  readonly box: House;
  readonly cells: readonly Cell[];
}

export const crossingsOf = perLayout((layout): Crossing[] => {
  const tables = tablesOf(layout);
  return overlapsOf(layout).flatMap((overlaps, first) =>
    overlaps.flatMap((slots, second) => {
      if (second < first || countOf(slots) < 2) return [];
      const [line, box] = tables.isLine[second] ? [second, first] : [first, second];
      return [{ line, box, cells: tables.cellsAt(first, slots) }];
    }),
  );
});
