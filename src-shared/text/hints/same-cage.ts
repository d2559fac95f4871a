import { marksOf } from '../../logic/marks.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { housesHolding, type Layout } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import { t } from '../index.ts';
import { shortCellsText } from '../places.ts';

export const seeByCageAlone = (layout: Layout, a: Cell, b: Cell): boolean =>
  layout.sees(a, b) && housesHolding(layout, [a, b]).length === 0;

/** A sentence for each pair, one from each list, that is in one cage but in no house together. */
export const sameCageTexts = (
  layout: Layout,
  cells: readonly Cell[],
  others: readonly Cell[],
): string[] =>
  cells.flatMap((cell) =>
    others
      .filter((other) => seeByCageAlone(layout, cell, other))
      .map((other) => t('hint.sameCage', { cells: shortCellsText(layout, [cell, other]) })),
  );

/** Where a pattern reaches what it rules out through a cage, or, if asked, is itself linked by one. */
export function sameCageLines(layout: Layout, step: Step, withLinks: boolean): string[] {
  const { candidates = [], links = [] } = marksOf(layout, step);
  const inPattern = candidates.filter(({ tone }) => tone !== 'remove');
  const reaching = step.eliminations.flatMap(({ cell, digit }) =>
    sameCageTexts(
      layout,
      [cell],
      inPattern.filter((one) => one.digit === digit).map((one) => one.cell),
    ),
  );
  const linking = links.flatMap(({ from, to }) =>
    withLinks ? sameCageTexts(layout, from.cells, to.cells) : [],
  );
  return [...new Set([...linking, ...reaching])];
}
