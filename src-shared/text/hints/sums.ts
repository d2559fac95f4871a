import { unionOf } from '../../logic/sums/fit.ts';
import { digitsOf, hasDigit } from '../../puzzle/candidates.ts';
import { symbolOf, type Digit } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import type { Combinations, MustHold, SumEvidence } from '../../puzzle/sum-evidence.ts';
import { t } from '../index.ts';
import { houseText, shortCellsText, shortCellText } from '../places.ts';
import { restLines } from './arrangements.ts';
import { combinationLines } from './combinations.ts';
import { knownSumLines } from './known-sum.ts';
import { resultText } from './result.ts';
import { digitsAmong, digitsText } from './values.ts';

/** The candidates that go although their digit is in a combination that is left. */
function arrangementLines(layout: Layout, step: Step, evidence: Combinations): string[] {
  const { sum, options, combinations, locked } = evidence;
  const inUse = sum.distinct ? unionOf(combinations) : layout.allDigits;
  const placed = step.placements.at(0);
  return sum.cells.flatMap((cell, at) => {
    const gone =
      placed?.cell === cell
        ? digitsOf(options[at]).filter((digit) => digit !== placed.digit)
        : digitsAmong(step.eliminations.filter((one) => one.cell === cell));
    const isTold = (digit: Digit): boolean =>
      !hasDigit(inUse, digit) ||
      (digit === locked?.digit && !layout.housesOf[cell].includes(locked.house));
    const untold = gone.filter((digit) => !isTold(digit));
    if (untold.length > 0) return restLines(layout, evidence, at, untold);
    if (placed?.cell !== cell) return [];
    const values = { cell: shortCellText(layout, cell), digit: symbolOf(placed.digit) };
    return t('hint.combinations.oneFits', values);
  });
}

function mustHoldLines(layout: Layout, { combinations, digits, places }: MustHold): string[] {
  return [
    t('hint.mustHold.digits', { count: combinations.length, digits: digitsText(digits) }),
    places.length === 1
      ? t('hint.mustHold.onePlace', { digits: digitsText(digits) })
      : t('hint.mustHold.places', {
          count: digits.length,
          digits: digitsText(digits, 'or'),
          places: shortCellsText(layout, places),
          cellCount: places.length,
        }),
  ];
}

/** The cage's cells outside the house lose a digit that is locked in it. */
function lockedLines(layout: Layout, { sum, options, locked }: Combinations): string[] {
  if (!locked) return [];
  const { house, digit } = locked;
  const outside = sum.cells.filter(
    (cell, at) => hasDigit(options[at], digit) && !layout.housesOf[cell].includes(house),
  );
  if (outside.length === 0) return [];
  const values = { house: houseText(layout, house), cells: shortCellsText(layout, outside) };
  return [t('hint.combinations.lockedElsewhere', { ...values, digit: symbolOf(digit) })];
}

export function sumLines(layout: Layout, step: Step, evidence: SumEvidence): string[] {
  const lines = knownSumLines(layout, evidence.sum);
  if (evidence.kind !== 'sum-rest') lines.push(...combinationLines(layout, evidence));
  if (evidence.kind === 'must-hold') lines.push(...mustHoldLines(layout, evidence));
  if (evidence.kind === 'combinations')
    lines.push(...lockedLines(layout, evidence), ...arrangementLines(layout, step, evidence));
  return [...lines, resultText(layout, step)];
}
