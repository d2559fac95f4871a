import { sumCellOf } from '../../../src-shared/puzzle/cages.ts';
import { cellName, symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Fix } from '../../../src-shared/puzzle/fix.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Cage } from '../../../src-shared/puzzle/rules.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { listed } from '../output/english.ts';

/** What to do, as part of a sentence. */
export function fixText({ layout, givens }: { layout: Layout; givens: Grid }, fix: Fix): string {
  const named = (cell: Cell): string => cellName(layout, cell);
  const cageName = (cage: Cage): string => `the ${cage.sum} cage at ${named(sumCellOf(cage))}`;
  switch (fix.kind) {
    case 'wrong':
      return `change ${named(fix.cell)} from ${symbolOf(fix.typed)} to ${symbolOf(fix.digit)}`;
    case 'missed':
      return `add ${symbolOf(fix.digit)} in ${named(fix.cell)}`;
    case 'extra':
      return `remove the ${symbolOf(fix.typed)} in ${named(fix.cell)}`;
    case 'moved':
      return `move the ${symbolOf(fix.digit)} from ${named(fix.from)} to ${named(fix.to)}`;
    case 'swapped':
      return `swap ${listed(fix.compare.map((cell) => `the ${symbolOf(givens[cell])} in ${named(cell)}`))}`;
    case 'skipped-cell':
      return `insert ${fix.digit ? symbolOf(fix.digit) : 'a blank'} at ${named(fix.cell)}, moving ${counted(fix.clues, 'clue')} one cell on`;
    case 'extra-cell': {
      const lost = fix.lastDigit ? `, and add ${symbolOf(fix.lastDigit)} in the last cell` : '';
      return `take out ${named(fix.cell)}, moving ${counted(fix.clues, 'clue')} one cell back${lost}`;
    }
    case 'skipped-row':
      return `insert the skipped row ${fix.row + 1}, moving the rest down`;
    case 'extra-row':
      return `take out row ${fix.row + 1}, moving the rest up, and type the last row`;
    case 'empty-row':
      return `type row ${fix.row + 1}, which is empty`;
    case 'wrong-sum':
      return `change the sum of the cage at ${named(sumCellOf(fix.cage))} from ${fix.cage.sum} to ${fix.sum}`;
    case 'swapped-sums':
      return `swap the sums of ${listed(fix.cages.map(cageName))}`;
    case 'wrong-cage':
      return `put ${named(fix.cell)} in ${cageName(fix.cage)}`;
    case 'merged-cages':
      return `split ${cageName(fix.cage)} into ${listed(fix.meant.map(({ sum, cells }) => `${sum} (${cells.map(named).join(' ')})`))}`;
    case 'split-cage':
      return `join ${listed(fix.cages.map(cageName))}, with the sum ${fix.sum}`;
  }
}
