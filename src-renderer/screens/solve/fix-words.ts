import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Fix } from '../../../src-shared/puzzle/fix.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { t } from '../../../src-shared/text/index.ts';
import { cellsText, cellText } from '../../../src-shared/text/places.ts';
import { capitalised } from '../../../src-shared/text/wording.ts';

type FixWords = readonly [where: string, question: string, action: string];

/** A fix as a question that a look at the paper answers. */
export function fixWords(layout: Layout, givens: GridString, fix: Fix): FixWords {
  const at = (...cells: Cell[]): string => capitalised(cellsText(layout, cells));
  const from = (cell: Cell): string => t('slip.from', { cell: cellText(layout, cell) });
  const digit = 'digit' in fix ? String(fix.digit) : '';
  switch (fix.kind) {
    case 'wrong':
      return [
        at(fix.cell),
        t('slip.wrong', { digit, typed: fix.typed }),
        t('slip.wrongAction', { digit }),
      ];
    case 'missed':
      return [at(fix.cell), t('slip.missed', { digit }), t('slip.missedAction', { digit })];
    case 'extra':
      return [at(fix.cell), t('slip.extra', { typed: fix.typed }), t('slip.extraAction')];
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
