import { symbolOf } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { AlmostLocked, CellGroup, Step, SueDeCoq } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import { houseText, shortCellsText } from '../places.ts';
import { resultText } from './result.ts';
import { digitsAmong, digitsText } from './values.ts';

/** Letters that are not among the puzzle's digits. */
const setNamesFor = (layout: Layout): string[] =>
  layout.digits.map(symbolOf).includes('A') ? ['X', 'Y', 'Z'] : ['A', 'B', 'C'];

const contentsOf = (layout: Layout, group: CellGroup): { cells: string; digits: string } => ({
  cells: shortCellsText(layout, group.cells),
  digits: digitsText(group.digits),
});

function setLine(layout: Layout, group: CellGroup, set: string): string {
  const { cells, digits } = contentsOf(layout, group);
  const count = group.cells.length;
  const house = houseText(layout, group.house);
  return count === 1
    ? t('hint.almostLocked.cell', { set, cell: cells, digits: digitsText(group.digits, 'or') })
    : t('hint.almostLocked.cells', { set, cells, count, house, digits });
}

export function almostLockedLines(layout: Layout, step: Step, evidence: AlmostLocked): string[] {
  const { sets } = evidence;
  const names = setNamesFor(layout);
  const joints = evidence.joints.map(symbolOf);
  const opening = [
    ...sets.map((set, index) => setLine(layout, set, names[index])),
    t('hint.almostLocked.oneSpare'),
  ];
  const restricted = (digit: string, index: number): string =>
    t('hint.almostLocked.restricted', { digit, first: names[index], second: names[index + 1] });
  if (joints.length === sets.length) {
    const [digit, otherDigit] = joints;
    return [
      ...opening,
      paragraph([
        restricted(digit, 0),
        t('hint.almostLocked.alsoRestricted', { digit: otherDigit }),
      ]),
      t('hint.almostLocked.oneEach', { digit, otherDigit }),
      resultText(layout, step),
    ];
  }
  const digits = digitsAmong(step.eliminations).map(symbolOf);
  const [digit, ...otherDigits] = digits;
  const ends = { first: names[0], last: names[sets.length - 1] };
  return [
    ...opening,
    ...joints.map(restricted),
    sets.length === 2
      ? t('hint.almostLocked.goesWithout', { digit: joints[0], digits })
      : t('hint.almostLocked.endGoesWithout', {
          ...ends,
          middle: names[1],
          eitherDigit: digitsText(evidence.joints, 'or'),
          firstDigit: joints[0],
          lastDigit: joints[1],
          digits,
        }),
    t('hint.almostLocked.seesAll', { ...ends, digit, otherDigits, otherCount: otherDigits.length }),
    resultText(layout, step),
  ];
}

export function sueDeCoqLines(layout: Layout, step: Step, evidence: SueDeCoq): string[] {
  const { crossing, line, box } = evidence;
  const partners = (group: CellGroup): string =>
    t('hint.sueDeCoq.partners', { kind: layout.kindOf(group.house), ...contentsOf(layout, group) });
  const count = new Set([crossing, line, box].flatMap(({ cells }) => cells)).size;
  const twice = line.digits.filter((digit) => box.digits.includes(digit));
  return [
    t('hint.sueDeCoq.crossing', {
      line: houseText(layout, line.house),
      box: houseText(layout, box.house),
      ...contentsOf(layout, crossing),
    }),
    paragraph([partners(line), partners(box)]),
    twice.length === 0
      ? t('hint.sueDeCoq.count', { count })
      : t('hint.sueDeCoq.countTwice', {
          count,
          digits: digitsText(twice),
          kind: layout.kindOf(line.house),
          boxKind: layout.kindOf(box.house),
        }),
    t('hint.sueDeCoq.seesAll'),
    resultText(layout, step),
  ];
}
