import { cageTotal, houseTotal } from '../puzzle/cages.ts';
import { digitsOf, maskOf } from '../puzzle/candidates.ts';
import type { Candidate } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { Marks } from '../puzzle/marks.ts';
import type { KnownSum, SumEvidence } from '../puzzle/sum-evidence.ts';
import { cells, houses, toned } from './toned.ts';

type Groups = Required<Marks>['groups'];

/** The cells of a sum, with their total unless that is a digit to be placed or a cage's own. */
export function sumGroups({ cells, subtracted, total, cage }: KnownSum): Groups {
  if (subtracted > 0) {
    return [cells.slice(0, -subtracted), cells.slice(-subtracted)].map((side) => ({
      cells: side,
      tone: 'extra',
    }));
  }
  const isPlain = cells.length === 1 || total === cage?.sum;
  return [{ cells, tone: 'extra', ...(!isPlain && { total }) }];
}

/** Where a sum comes from: its cage, or some houses and the cages that are held against them. */
export function sourceGroups(layout: Layout, sum: KnownSum): Groups {
  const { rule, cage } = sum;
  if (!rule)
    return cage && cage.cells.length > sum.cells.length ? [{ cells: cage.cells, tone: 'on' }] : [];
  const inHouses = rule.houses.flatMap((house) => layout.houses[house]);
  const inCages = rule.cages.flatMap(({ cells }) => cells);
  const all: Groups = [
    { cells: inHouses, tone: 'focus', total: rule.houses.length * houseTotal(layout.size) },
    { cells: inCages, tone: 'on', total: cageTotal(rule.cages) },
  ];
  return all.filter((group) => group.cells.length > 0);
}

export function sumMarks(layout: Layout, evidence: SumEvidence): Marks {
  const { sum } = evidence;
  const source = sourceGroups(layout, sum);
  if (evidence.kind === 'sum-rest') return { groups: source, cells: cells('place', sum.cells) };
  const groups = [...source, ...sumGroups(sum)];
  const among = (digits: number): Candidate[] =>
    sum.cells.flatMap((cell, at) =>
      digitsOf(evidence.options[at] & digits).map((digit) => ({ cell, digit })),
    );
  if (evidence.kind === 'must-hold')
    return { groups, candidates: toned('on', among(maskOf(evidence.digits))) };
  const { locked, clashes = [] } = evidence;
  return {
    groups: [...groups, ...clashes.map(({ cells }) => ({ cells, tone: 'off' as const }))],
    houses: houses('focus', locked ? [locked.house] : []),
    candidates: toned('on', locked ? among(maskOf([locked.digit])) : []),
  };
}
