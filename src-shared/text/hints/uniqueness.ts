import { symbolOf } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Rectangle, Step } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import { housesText, houseText, shortCellsText, shortCellText } from '../places.ts';
import { resultText } from './result.ts';
import { cellsAmong, digitsAmong, digitsText } from './values.ts';

export function rectangleLines(layout: Layout, step: Step, rectangle: Rectangle): string[] {
  return [
    t('hint.rectangle.corners', { cells: shortCellsText(layout, rectangle.corners) }),
    t('hint.rectangle.deadly', { digits: digitsText(rectangle.pair, 'or') }),
    ...escapeLines(layout, step, rectangle),
    resultText(layout, step),
  ];
}

/** How the rectangle must be avoided. */
function escapeLines(layout: Layout, step: Step, rectangle: Rectangle): string[] {
  const { corners, pair, candidates, subset, confined } = rectangle;
  const extras = candidates.filter(({ digit }) => !pair.includes(digit));
  const roof = cellsAmong(extras);
  const cells = shortCellsText(layout, roof, 'or');

  if (confined) {
    const digit = symbolOf(confined.digit);
    const otherDigit = symbolOf(pair[0] + pair[1] - confined.digit);
    const floor = corners.filter((cell) => !roof.includes(cell));
    const noExtras = t('hint.rectangle.noExtras', { cells: shortCellsText(layout, floor) });
    if (step.technique === 'unique-rectangle-4') {
      const house = houseText(layout, confined.houses[0]);
      return [
        paragraph([noExtras, t('hint.confined', { house, digit, places: cells })]),
        t('hint.rectangle.oneOfTwo', { digit, otherDigit }),
      ];
    }
    const houses = housesText(layout, confined.houses);
    const inCorners = t('hint.rectangle.confined', { houses, digit });
    if (step.technique === 'unique-rectangle-6') {
      return [
        paragraph([noExtras, inCorners]),
        t('hint.rectangle.bothOrNeither', { cells, digit, otherDigit }),
      ];
    }
    const [{ cell }] = step.eliminations;
    return [
      inCorners,
      t('hint.rectangle.hidden', {
        cell: shortCellText(layout, cell),
        opposite: shortCellText(layout, corners[(corners.indexOf(cell) + 2) % 4]),
        digit,
        otherDigit,
      }),
    ];
  }
  const digits = digitsText(digitsAmong(extras), 'or');
  if (subset) {
    return [
      t('hint.rectangle.extras', { cells, digits }),
      t('hint.rectangle.subset', {
        cells: shortCellsText(layout, subset.cells),
        count: subset.digits.length,
        house: houseText(layout, subset.house),
        digits: digitsText(subset.digits),
      }),
    ];
  }
  return roof.length === 1
    ? [t('hint.rectangle.oneExtra', { cell: cells, digits })]
    : [t('hint.rectangle.sameExtra', { cells, count: roof.length, digits })];
}

export function bugLines(layout: Layout, step: Step): string[] {
  const [{ cell, digit }] = step.placements;
  return [
    t('hint.bug.oneCell', { cell: shortCellText(layout, cell) }),
    t('hint.bug.deadly', { digit: symbolOf(digit) }),
    resultText(layout, step),
  ];
}
