import { inniesLessOuties } from '../../logic/sums/known-sums.ts';
import { cageTotal, houseTotal, sumCellOf } from '../../puzzle/cages.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Cage } from '../../puzzle/rules.ts';
import type { KnownSum, RuleOf45 } from '../../puzzle/sum-evidence.ts';
import { listed, t } from '../index.ts';
import { cellText, housesText, shortCellsText, shortCellText } from '../places.ts';
import { capitalised } from '../wording.ts';

// Why some cells have a known total.

/** Beyond this, only the total of the cages is given. */
const MOST_TERMS = 12;

/** A cage goes by its sum, and the cell where that is printed. */
export const cageText = (layout: Layout, cage: Cage, naming = shortCellText): string =>
  t('hint.cage', { sum: cage.sum, cell: naming(layout, sumCellOf(cage)) });

const minus = (a: number, b: number): string => `${a} − ${b} = ${a - b}`;

function plus(terms: readonly number[]): string {
  const total = terms.reduce((a, b) => a + b);
  return terms.length > 1 && terms.length <= MOST_TERMS
    ? `${terms.join(' + ')} = ${total}`
    : String(total);
}

function housesLine(layout: Layout, { houses }: RuleOf45): string {
  const [count, each] = [houses.length, houseTotal(layout.size)];
  const working = count > 1 ? `${count} × ${each} = ${count * each}` : String(each);
  return count === layout.size
    ? t('hint.rule.grid', { working })
    : capitalised(t('hint.rule.houses', { houses: housesText(layout, houses), count, working }));
}

/** Adds up all that is known in the houses. */
function countingLines(layout: Layout, rule: RuleOf45): string[] {
  const { houses, cages, filledInnies, filledOuties } = rule;
  if (cages.length === 0)
    return filledInnies ? [t('hint.rule.onlyFilled', { total: filledInnies })] : [];
  const isInside = (cell: Cell): boolean => layout.housesOf[cell].some((at) => houses.includes(at));
  const crossing = cages.filter(({ cells }) => !cells.every(isInside));
  const working = plus(cages.map(({ sum }) => sum));
  const lines = [
    crossing.length === 0
      ? t('hint.rule.cagesInside', { count: cages.length, working })
      : t('hint.rule.cagesCrossing', {
          inside: cages.length - crossing.length,
          cages: listed(crossing.map((cage) => cageText(layout, cage))),
          working,
        }),
  ];
  const total = cageTotal(cages);
  if (filledOuties)
    lines.push(t('hint.rule.filledOutside', { working: minus(total, filledOuties) }));
  if (filledInnies)
    lines.push(
      t('hint.rule.filledInside', { working: plus([total - filledOuties, filledInnies]) }),
    );
  return lines;
}

function leftOverLines(layout: Layout, sum: KnownSum, rule: RuleOf45): string[] {
  const { innies, outies } = rule;
  const whole = rule.houses.length * houseTotal(layout.size);
  const counted = whole - inniesLessOuties(layout, rule);
  const working = minus(Math.max(whole, counted), Math.min(whole, counted));
  if (sum.subtracted === 0) {
    const cells = [...innies, ...outies];
    if (cells.length === 1)
      return [t(innies.length > 0 ? 'hint.rule.innie' : 'hint.rule.outie', { working })];
    const values = { cells: shortCellsText(layout, cells), working };
    return [t(innies.length > 0 ? 'hint.rule.innies' : 'hint.rule.outies', values)];
  }
  const [more, less] = [sum.cells.slice(0, -sum.subtracted), sum.cells.slice(-sum.subtracted)].map(
    (cells) => cells.map((cell) => shortCellText(layout, cell)).join(' + '),
  );
  return [
    t('hint.rule.bothSides', {
      innies: shortCellsText(layout, innies),
      outies: shortCellsText(layout, outies),
    }),
    sum.total === 0
      ? t('hint.rule.noDifference', { more, less })
      : t('hint.rule.difference', { working, more, less, total: sum.total }),
  ];
}

function splitLine(layout: Layout, { cells, total }: KnownSum, rule: RuleOf45, cage: Cage): string {
  if (rule.innies.includes(cells[0]))
    return t('hint.rule.splitInner', { cage: cageText(layout, cage) });
  const inner = inniesLessOuties(layout, rule);
  const filled = cage.sum - inner - total;
  return t('hint.rule.splitOuter', {
    cage: cageText(layout, cage),
    cells: shortCellsText(layout, cells),
    working: `${[cage.sum, ...(filled ? [filled] : []), inner].join(' − ')} = ${total}`,
  });
}

function cageLines(layout: Layout, { cells, total }: KnownSum, whole: Cage): string[] {
  const [cage, filled, count] = [
    cageText(layout, whole, cellText),
    whole.sum - total,
    cells.length,
  ];
  if (filled === 0)
    return [
      count === 1 ? t('hint.sum.oneCell', { cage }) : t('hint.sum.emptyCage', { cage, count }),
    ];
  if (count > 1) return [t('hint.sum.blanks', { cage, filled, count, total })];
  return [
    t('hint.sum.lastCell', { cage, filled }),
    t('hint.sum.lastDigit', { working: minus(whole.sum, filled) }),
  ];
}

export function knownSumLines(layout: Layout, sum: KnownSum): string[] {
  const { rule, cage } = sum;
  if (!rule) return cage ? cageLines(layout, sum, cage) : [];
  return [
    housesLine(layout, rule),
    ...countingLines(layout, rule),
    ...leftOverLines(layout, sum, rule),
    ...(cage ? [splitLine(layout, sum, rule, cage)] : []),
  ];
}
