import { symbolOf, type Candidate } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import { distinctInOrder, shortCellText, shortCellsText } from '../places.ts';
import { cellsAmong, digitsAmong, digitsText, type Naming } from './values.ts';

/** Gathers the digits that leave the same cells, or the cells that lose the same digits. */
function groupedBy(side: keyof Candidate, eliminations: readonly Candidate[]): Candidate[][] {
  const otherSideOf = side === 'digit' ? cellsAmong : digitsAmong;
  const groups = new Map<string, Candidate[]>();
  for (const value of distinctInOrder(eliminations.map((one) => one[side]))) {
    const alike = eliminations.filter((one) => one[side] === value);
    const key = otherSideOf(alike).join();
    groups.set(key, [...(groups.get(key) ?? []), ...alike]);
  }
  return [...groups.values()];
}

/** What a step places, or what it rules out in as few sentences as will do. */
export function resultText(
  layout: Layout,
  { placements, eliminations }: Pick<Step, 'placements' | 'eliminations'>,
  naming: Naming = shortCellsText,
): string {
  if (placements.length > 0) {
    const [{ cell, digit }] = placements;
    return t('hint.result.placed', { cell: shortCellText(layout, cell), digit: symbolOf(digit) });
  }
  const byDigit = groupedBy('digit', eliminations);
  const byCell = groupedBy('cell', eliminations);
  const groups = byCell.length < byDigit.length ? byCell : byDigit;
  const sentences = groups.map((group, index) => {
    const values = {
      digits: digitsText(digitsAmong(group)),
      cells: naming(layout, cellsAmong(group)),
    };
    if (index === 0) return t('hint.result.ruledOut', values);
    const endsLongList = index > 1 && index === groups.length - 1;
    return t(endsLongList ? 'hint.result.lastRuledOut' : 'hint.result.alsoRuledOut', values);
  });
  return paragraph(sentences);
}
