import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../../src-shared/puzzle/marks.ts';

/** Lights cells to compare with the paper. Lit cell by cell, a cage would look like several. */
export function comparedMarks({ rules: { cages = [] } }: Layout, lit: readonly Cell[]): Marks {
  const whole = cages.filter(({ cells }) => cells.every((cell) => lit.includes(cell)));
  const single = lit.filter((cell) => !whole.some(({ cells }) => cells.includes(cell)));
  return {
    groups: whole.map(({ cells }) => ({ cells, tone: 'focus' })),
    cells: single.map((cell) => ({ cell, tone: 'focus' })),
  };
}
