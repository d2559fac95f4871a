import { fittingOptions } from '../../logic/sums/fit.ts';
import { digitsOf } from '../../puzzle/candidates.ts';
import type { Digit } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { SumOptions } from '../../puzzle/sum-evidence.ts';
import { listed, t } from '../index.ts';
import { distinctInOrder, shortCellText, shortCellsText } from '../places.ts';
import { digitsText } from './values.ts';

// Why the other cells of a sum cannot make up the rest. Cells go by their place in the sum.

/** A reason, and the sentence for the digits that it holds for. */
type Reason = readonly [holdsFor: (digit: Digit) => boolean, text: (digits: Digit[]) => string];

/** What some of the cells can add up to, in order. */
function totalsOf(layout: Layout, { sum, options }: SumOptions, places: number[]): number[] {
  const part = { ...sum, cells: places.map((at) => sum.cells[at]), subtracted: 0 };
  const masks = places.map((at) => options[at]);
  return Array.from({ length: places.length * layout.size + 1 }, (_, total) => total).filter(
    (total) => fittingOptions(layout, { ...part, total }, masks)[0] !== 0,
  );
}

function reasonsFor(layout: Layout, evidence: SumOptions, at: number): Reason[] {
  const { sum, options } = evidence;
  const isAdded = (place: number): boolean => place < options.length - sum.subtracted;
  const rest = [...options.keys()].filter((place) => place !== at);
  const alongside = rest.filter((place) => isAdded(place) === isAdded(at));
  const opposite = rest.filter((place) => isAdded(place) !== isAdded(at));
  const cell = shortCellText(layout, sum.cells[at]);
  const these = (digits: Digit[]): { cell: typeof cell; digits: string } => ({
    cell,
    digits: digitsText(digits, 'or'),
  });
  const across = (digit: Digit): number => digit + (isAdded(at) ? -sum.total : sum.total);

  if (alongside.length > 0 && opposite.length > 0) {
    const beside = totalsOf(layout, evidence, alongside);
    const [least, most] = [Math.min(...beside), Math.max(...beside)];
    const choices = digitsOf(options[opposite[0]]);
    const other = shortCellText(layout, sum.cells[opposite[0]]);
    return [
      [
        (digit) => across(digit) + least > Math.max(...choices),
        (digits) => {
          const total = across(Math.min(...digits)) + least;
          return t('hint.combinations.otherTooLarge', { ...these(digits), other, total });
        },
      ],
      [
        (digit) => across(digit) + most < Math.min(...choices),
        (digits) => t('hint.combinations.otherTooSmall', { ...these(digits), other }),
      ],
    ];
  }

  const needed = opposite.length > 0 ? across : (digit: Digit): number => sum.total - digit;
  const allNeeded = (digits: Digit[]): number[] => distinctInOrder(digits.map(needed));
  const totals = totalsOf(layout, evidence, rest);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const others = shortCellsText(
    layout,
    rest.map((place) => sum.cells[place]),
  );
  const isMissed = (digit: Digit): boolean => !totals.includes(needed(digit));
  if (rest.length === 1) {
    const text = (digits: Digit[]): string => {
      const missed = allNeeded(digits);
      const values = { ...these(digits), other: others };
      return missed.length <= totals.length && missed.every((one) => layout.digits.includes(one))
        ? t('hint.combinations.partnerLacks', { ...values, missed: digitsText(missed, 'or') })
        : t('hint.combinations.partner', { ...values, options: digitsText(totals, 'or') });
    };
    return [[isMissed, text]];
  }
  return [
    [
      (digit) => needed(digit) < least,
      (digits) => t('hint.combinations.othersTooLarge', { ...these(digits), others, total: least }),
    ],
    [
      (digit) => needed(digit) > most,
      (digits) => t('hint.combinations.othersTooSmall', { ...these(digits), others, total: most }),
    ],
    [
      isMissed,
      (digits) => {
        const missed = listed(allNeeded(digits), 'or');
        return t('hint.combinations.othersCannot', { ...these(digits), others, totals: missed });
      },
    ],
  ];
}

/** A sentence for each reason why one cell cannot hold these digits. */
export function restLines(
  layout: Layout,
  evidence: SumOptions,
  at: number,
  digits: readonly Digit[],
): string[] {
  let untold = [...digits];
  const lines: string[] = [];
  for (const [holdsFor, text] of reasonsFor(layout, evidence, at)) {
    if (untold.some(holdsFor)) lines.push(text(untold.filter(holdsFor)));
    untold = untold.filter((digit) => !holdsFor(digit));
  }
  if (untold.length === 0) return lines;
  const cell = shortCellText(layout, evidence.sum.cells[at]);
  return [...lines, t('hint.combinations.noChoice', { cell, digits: digitsText(untold, 'or') })];
}
