import { sumCellOf } from '../../../src-shared/puzzle/cages.ts';
import { symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { CageSlip, Fix } from '../../../src-shared/puzzle/fix.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Cage } from '../../../src-shared/puzzle/rules.ts';
import { t } from '../../../src-shared/text/index.ts';
import { cellsText, cellText } from '../../../src-shared/text/places.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';

type FixWords = readonly [where: string, question: string, action: string];

function cageFixWords(layout: Layout, slip: CageSlip): FixWords {
  const at = (...cages: Cage[]): string =>
    t('slip.cagesAt', { count: cages.length, cells: cellsText(layout, cages.map(sumCellOf)) });
  const sumsOf = ([first, second]: readonly [Cage, Cage]): { first: number; second: number } => ({
    first: first.sum,
    second: second.sum,
  });
  switch (slip.kind) {
    case 'wrong-sum': {
      const { cage, sum } = slip;
      const question = t('slip.wrongSum', { typed: cage.sum, sum });
      return [at(cage), question, t('slip.wrongAction', { digit: sum })];
    }
    case 'swapped-sums':
      return [
        at(...slip.cages),
        t('slip.swappedSums', sumsOf(slip.cages)),
        t('slip.swappedAction'),
      ];
    case 'wrong-cage': {
      const { cell, cage } = slip;
      const values = { sum: cage.sum, cell: cellText(layout, sumCellOf(cage)) };
      const where = capitalised(cellText(layout, cell));
      return [where, t('slip.wrongCage', values), t('slip.movedAction')];
    }
    case 'merged-cages':
      return [at(slip.cage), t('slip.mergedCages', sumsOf(slip.meant)), t('slip.splitAction')];
    case 'split-cage':
      return [at(...slip.cages), t('slip.splitCage', { sum: slip.sum }), t('slip.joinAction')];
  }
}

/** A fix as a question that a look at the paper answers. */
export function fixWords(layout: Layout, givens: GridString, fix: Fix): FixWords {
  if ('rules' in fix) return cageFixWords(layout, fix);
  const at = (...cells: Cell[]): string => capitalised(cellsText(layout, cells));
  const from = (cell: Cell): string => t('slip.from', { cell: cellText(layout, cell) });
  const digit = 'digit' in fix ? symbolOf(fix.digit) : '';
  const typed = 'typed' in fix ? symbolOf(fix.typed) : '';
  switch (fix.kind) {
    case 'wrong':
      return [at(fix.cell), t('slip.wrong', { digit, typed }), t('slip.wrongAction', { digit })];
    case 'missed':
      return [at(fix.cell), t('slip.missed', { digit }), t('slip.missedAction', { digit })];
    case 'extra':
      return [at(fix.cell), t('slip.extra', { typed }), t('slip.extraAction')];
    case 'moved': {
      const question = t('slip.moved', { digit, cell: cellText(layout, fix.to) });
      return [at(fix.from), question, t('slip.movedAction')];
    }
    case 'swapped': {
      const question = t('slip.swapped', { first: givens[fix.first], second: givens[fix.second] });
      return [at(fix.first, fix.second), question, t('slip.swappedAction')];
    }
    case 'skipped-cell': {
      const question = fix.digit ? t('slip.skippedDigit', { digit }) : t('slip.skippedBlank');
      return [from(fix.cell), question, t('slip.shiftAction')];
    }
    case 'extra-cell':
      return [from(fix.cell), t('slip.extraCell'), t('slip.shiftAction')];
    default:
      return [
        t('slip.row', { row: fix.row + 1 }),
        t(`slip.${fix.kind}`),
        t(`slip.${fix.kind}Action`),
      ];
  }
}
