import { unionOf } from '../../logic/sums/fit.ts';
import { combinationsOf } from '../../puzzle/cages.ts';
import { digitsOf, hasDigit, type Mask } from '../../puzzle/candidates.ts';
import { symbolOf, type Digit } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Clash, Combinations, SumOptions } from '../../puzzle/sum-evidence.ts';
import { listed, t } from '../index.ts';
import type { Conjunction } from '../language.ts';
import { houseText, shortCellText } from '../places.ts';
import { capitalised } from '../wording.ts';
import { cageText } from './known-sum.ts';
import { digitsText } from './values.ts';

// From all the ways to make a sum to those that are left.

/** A longer list is cut down first, and one that stays longer than the second is not given. */
const FEW = 4;
const MOST_LISTED = 12;

const combinationsText = (sets: readonly Mask[], conjunction: Conjunction = 'or'): string =>
  listed(
    sets.map((digits) => digitsOf(digits).join('+')),
    conjunction,
  );

/** Few of the digits that no cell can hold, which between them rule out as much as all do. */
function tellingDigits(all: readonly Mask[], absent: Mask): Digit[] {
  const digits: Digit[] = [];
  let open = all.filter((one) => one & absent);
  while (open.length > 0) {
    const uses = (digit: Digit): number => open.filter((one) => hasDigit(one, digit)).length;
    const best = digitsOf(absent).reduce((a, b) => (uses(b) > uses(a) ? b : a));
    digits.push(best);
    open = open.filter((one) => !hasDigit(one, best));
  }
  return digits.sort((a, b) => a - b);
}

function clashLine(layout: Layout, { cells, cage, choices, struck }: Clash): string {
  const combinations = combinationsText(struck);
  return cage
    ? t('hint.combinations.cageClash', {
        cage: cageText(layout, cage),
        choices: combinationsText(choices),
        combinations,
      })
    : t('hint.combinations.cellClash', {
        cell: shortCellText(layout, cells[0]),
        digits: digitsText(digitsOf(unionOf(choices)), 'or'),
        combinations,
      });
}

/** Each cell whose candidates have no part in some of these combinations. */
function cellLines(layout: Layout, { sum, options }: SumOptions, sets: readonly Mask[]): string[] {
  return options.flatMap((mask, at) => {
    const struck = sets.filter((one) => options.findIndex((other) => !(other & one)) === at);
    if (struck.length === 0) return [];
    return t('hint.combinations.cell', {
      cell: shortCellText(layout, sum.cells[at]),
      digits: digitsText(digitsOf(mask), 'or'),
      combinations: combinationsText(struck, 'and'),
    });
  });
}

export function combinationLines(
  layout: Layout,
  evidence: SumOptions & Pick<Combinations, 'locked' | 'clashes'>,
): string[] {
  const { sum, options, combinations: left, locked, clashes = [] } = evidence;
  if (!sum.distinct) return [];
  const size = { count: options.length, total: sum.total };
  const all = combinationsOf(layout.size, size.count, size.total);
  const absent = unionOf(all) & ~unionOf(options);
  const present = all.filter((one) => !(one & absent));
  const digits = digitsText(tellingDigits(all, absent), 'or');
  const absentLines = absent ? [t('hint.combinations.absent', { count: size.count, digits })] : [];

  const startsWithAll = all.length <= FEW || !absent;
  const first = startsWithAll ? all : present;
  const values = { ...size, combinations: combinationsText(first) };
  const lines = startsWithAll
    ? [capitalised(t('hint.combinations.all', values)), ...absentLines]
    : [...absentLines, t('hint.combinations.rest', values)];
  if (first.length > MOST_LISTED) lines.splice(0, Infinity, t('hint.combinations.many'));
  else lines.push(...cellLines(layout, evidence, present));

  if (locked) {
    const house = houseText(layout, locked.house);
    lines.push(t('hint.combinations.locked', { house, digit: symbolOf(locked.digit) }));
  }
  lines.push(...clashes.map((clash) => clashLine(layout, clash)));
  if (left.length < first.length && left.length <= MOST_LISTED)
    lines.push(t('hint.combinations.left', { combinations: combinationsText(left) }));
  return lines;
}
