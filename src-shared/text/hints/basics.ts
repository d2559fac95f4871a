import { symbolOf, type Cell } from '../../puzzle/cells.ts';
import { housesHolding, type House, type Layout } from '../../puzzle/layout.ts';
import type { Intersection, LastDigit, LastPlace, Step, Subset } from '../../puzzle/step.ts';
import { capitalised } from '../wording.ts';
import { t } from '../index.ts';
import type { Conjunction } from '../language.ts';
import { cellText, housesText, houseText } from '../places.ts';
import { resultText } from './result.ts';
import { seeByCageAlone } from './same-cage.ts';
import {
  cellsAmong,
  digitsText,
  houseKindsAt,
  houseKindsOf,
  namingFor,
  withCage,
  type Naming,
} from './values.ts';

export function lastPlaceLines(layout: Layout, step: Step, evidence: LastPlace): string[] {
  const { blockers, ruledOut } = evidence;
  const [placed] = step.placements;
  const cell = cellText(layout, placed.cell);
  const digit = symbolOf(placed.digit);
  const house = houseText(layout, evidence.house);
  if (blockers.length + ruledOut.length === 0) {
    return [
      capitalised(t('hint.lastPlace.oneBlank', { house, digit })),
      t('hint.result.placed', { cell, digit }),
    ];
  }
  const lines = [capitalised(t('hint.lastPlace.needs', { house, digit }))];
  if (ruledOut.length > 0) {
    const cells = namingFor(layout, ruledOut)(layout, ruledOut);
    // Auto notes applies a Killer's sums without a step.
    const id = layout.rules.cages ? 'hint.sum.noPlace' : 'hint.lastPlace.earlier';
    lines.push(t(id, { digit, cells }));
  }
  if (blockers.length > 0) {
    const id = ruledOut.length > 0 ? 'hint.lastPlace.restBlocked' : 'hint.lastPlace.blocked';
    const byCage = layout.houses[evidence.house].some((other) =>
      blockers.some((blocker) => seeByCageAlone(layout, blocker, other)),
    );
    lines.push(t(id, { digit, houseKinds: withCage(houseKindsOf(layout), byCage) }));
  }
  return [...lines, t('hint.lastPlace.result', { digit, cell })];
}

export function lastDigitLines(layout: Layout, step: Step, evidence: LastDigit): string[] {
  const { blockers, ruledOut } = evidence;
  const [{ cell, digit }] = step.placements;
  const lines = [t('hint.lastDigit.cell', { cell: cellText(layout, cell) })];
  if (blockers.length > 0) {
    const byCage = blockers.some((blocker) => seeByCageAlone(layout, blocker.cell, cell));
    const houseKinds = withCage(houseKindsAt(layout, cell), byCage);
    const digits = digitsText(blockers.map((blocker) => blocker.digit));
    lines.push(t('hint.lastDigit.seen', { houseKinds, digits }));
  }
  if (ruledOut.length > 0) {
    const id = layout.rules.cages ? 'hint.sum.noDigits' : 'hint.lastDigit.earlier';
    lines.push(t(id, { digits: digitsText(ruledOut) }));
  }
  return [...lines, t('hint.lastDigit.result', { digit: symbolOf(digit) })];
}

/** Cells of a house that has just been named: in a row or column, by the lines that cross it. */
function placesIn(
  layout: Layout,
  { house, cells }: { house: House; cells: readonly Cell[] },
  naming: Naming,
  conjunction: Conjunction,
): string {
  const kind = layout.kindOf(house);
  if (kind !== 'row' && kind !== 'column') return naming(layout, cells, conjunction);
  const crossing = cells.map((cell) => {
    const [row, column] = layout.housesOf[cell];
    return kind === 'row' ? column : row;
  });
  return housesText(layout, crossing, conjunction);
}

export function intersectionLines(layout: Layout, step: Step, evidence: Intersection): string[] {
  const { base, cover, cells } = evidence;
  const digit = symbolOf(evidence.digit);
  const naming = namingFor(layout, cells, cellsAmong(step.eliminations));
  return [
    t('hint.confined', {
      house: houseText(layout, base),
      digit,
      places: placesIn(layout, { house: base, cells }, naming, 'or'),
    }),
    t('hint.intersection.shared', {
      digit,
      house: houseText(layout, cover),
      kind: layout.kindOf(cover),
    }),
    resultText(layout, step, naming),
  ];
}

export function subsetLines(layout: Layout, step: Step, subset: Subset): string[] {
  const count = subset.cells.length;
  const naming = namingFor(layout, subset.cells, cellsAmong(step.eliminations));
  const values = {
    house: houseText(layout, subset.house),
    count,
    digits: digitsText(subset.digits),
    places: placesIn(layout, subset, naming, 'and'),
  };
  const houses = housesText(layout, housesHolding(layout, subset.cells), 'or');
  const reasons =
    subset.kind === 'naked-subset'
      ? [t('hint.nakedSubset.cells', values), t('hint.nakedSubset.usedUp', { count, houses })]
      : [
          t('hint.hiddenSubset.digits', values),
          capitalised(t('hint.hiddenSubset.filled', { count })),
        ];
  return [...reasons, resultText(layout, step, naming)];
}
