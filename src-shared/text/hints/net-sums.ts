import type { Layout } from '../../puzzle/layout.ts';
import type { Inference } from '../../puzzle/step.ts';
import type { KnownSum } from '../../puzzle/sum-evidence.ts';
import { t } from '../index.ts';
import { housesText, shortCellsText, shortCellText } from '../places.ts';
import { cageText } from './known-sum.ts';
import { digitsAmong, digitsText } from './values.ts';

const ruleValues = (
  layout: Layout,
  { cells, total, rule }: KnownSum,
): { cells: string; total: number; houses: string } => ({
  cells: shortCellsText(layout, cells),
  total,
  houses: housesText(layout, rule?.houses ?? []),
});

/** What a sum needs of one cell: a digit, or that it is none of several. */
export function sumInferenceText(
  layout: Layout,
  sum: KnownSum,
  facts: readonly Inference[],
): string {
  const values = {
    cell: shortCellText(layout, facts[0].cell),
    holds: String(facts[0].holds),
    digits: digitsText(digitsAmong(facts), 'or'),
  };
  return sum.cage && !sum.rule
    ? t('hint.net.cage', { ...values, cage: cageText(layout, sum.cage) })
    : t('hint.net.rule', { ...values, ...ruleValues(layout, sum) });
}

export const sumFailsText = (layout: Layout, sum: KnownSum): string =>
  sum.cage && !sum.rule
    ? t('hint.net.cageFails', { cage: cageText(layout, sum.cage) })
    : t('hint.net.ruleFails', ruleValues(layout, sum));
