import { symbolOf, type Cell } from '../../puzzle/cells.ts';
import { housesHolding, type Layout } from '../../puzzle/layout.ts';
import type { Colouring, Fish, Step, Wing } from '../../puzzle/step.ts';
import { t } from '../index.ts';
import { housesText, houseText, shortCellsText, shortCellText } from '../places.ts';
import { resultText } from './result.ts';
import { cellsAmong, digitsAmong, digitsText, houseKindsOf } from './values.ts';

export function fishLines(layout: Layout, step: Step, fish: Fish): string[] {
  const { bases, covers, fins } = fish;
  const digit = symbolOf(fish.digit);
  const confined = { bases: housesText(layout, bases), covers: housesText(layout, covers), digit };
  const lines = { kind: layout.kindOf(bases[0]), count: bases.length, digit };
  const result = resultText(layout, step);
  if (fins.length === 0) {
    return [t('hint.fish.confined', confined), t('hint.fish.usedUp', lines), result];
  }
  const finCount = fins.length;
  const house = houseText(layout, layout.regionOf(fins[0]));
  return [
    t('hint.fish.confinedButFins', { ...confined, finCount, fins: shortCellsText(layout, fins) }),
    t('hint.fish.ifFin', { finCount, digit, house }),
    t('hint.fish.ifNoFin', lines),
    t('hint.fish.eitherWay', { digit, house }),
    result,
  ];
}

function clashText(layout: Layout, clash: readonly Cell[], digit: string): string {
  const house = housesHolding(layout, clash).at(0);
  const values = { cells: shortCellsText(layout, clash), digit };
  return house === undefined
    ? t('hint.colouring.cageClash', values)
    : t('hint.colouring.clash', { ...values, house: houseText(layout, house) });
}

export function colouringLines(layout: Layout, step: Step, colouring: Colouring): string[] {
  const { colours, clash } = colouring;
  const digit = symbolOf(colouring.digit);
  const [first, second] = colours.map((cells) => shortCellsText(layout, cells));
  return [
    t('hint.colouring.pairs', { houseKinds: houseKindsOf(layout), digit }),
    t('hint.colouring.teams', { first, second }),
    t('hint.colouring.oneTeam', { digit }),
    clash ? clashText(layout, clash, digit) : t('hint.colouring.seesBoth', { digit }),
    resultText(layout, step),
  ];
}

export function wingLines(layout: Layout, step: Step, wing: Wing): string[] {
  const { pivot, pincers } = wing;
  const digit = symbolOf(wing.digit);
  const parts = [...pincers];
  if (step.technique === 'xyz-wing') parts.push({ cell: pivot, digit: wing.digit });
  return [
    t('hint.candidates', {
      cell: shortCellText(layout, pivot),
      digits: digitsText(digitsAmong(parts), 'or'),
    }),
    ...pincers.map((pincer) =>
      t('hint.wing.pincer', {
        pivotDigit: symbolOf(pincer.digit),
        cell: shortCellText(layout, pincer.cell),
        digit,
      }),
    ),
    t('hint.wing.seesAll', {
      cells: shortCellsText(layout, cellsAmong(parts), 'or'),
      count: parts.length,
      digit,
    }),
    resultText(layout, step),
  ];
}
