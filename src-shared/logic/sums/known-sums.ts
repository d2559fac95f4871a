import { cageTotal, houseTotal } from '../../puzzle/cages.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { KnownSum, RuleOf45 } from '../../puzzle/sum-evidence.ts';
import type { SolvingState } from '../solving-state.ts';
import {
  severalHousesOf,
  singleHousesOf,
  type CrossingCage,
  type HouseGroup,
} from './house-groups.ts';

/** More cells than this have too many ways to make a sum for a person to go through. */
const MOST_CELLS = 4;

export type SumSource = (state: SolvingState) => readonly KnownSum[];

/** Sums change only when a digit is placed, so they outlast the state's own cache. */
function untilPlacement(find: SumSource): SumSource {
  const found = new WeakMap<SolvingState, { blanks: number; sums: readonly KnownSum[] }>();
  return (state) => {
    let known = found.get(state);
    if (known?.blanks !== state.blanks)
      found.set(state, (known = { blanks: state.blanks, sums: find(state) }));
    return known.sums;
  };
}

const blanksOf = (grid: Grid, cells: readonly Cell[]): Cell[] =>
  cells.filter((cell) => !grid[cell]);

function countBlanks(grid: Grid, cells: readonly Cell[]): number {
  let count = 0;
  for (let at = 0; at < cells.length; at++) if (!grid[cells[at]]) count++;
  return count;
}

function filledTotal(grid: Grid, cells: readonly Cell[]): number {
  let total = 0;
  for (let at = 0; at < cells.length; at++) total += grid[cells[at]];
  return total;
}

/** The blanks of each cage that has any. */
export const cageSums = untilPlacement(({ layout, grid }) => {
  const sums: KnownSum[] = [];
  for (const cage of layout.rules.cages ?? []) {
    const cells = blanksOf(grid, cage.cells);
    const total = cage.sum - filledTotal(grid, cage.cells);
    if (cells.length > 0) sums.push({ cells, subtracted: 0, total, distinct: true, cage });
  }
  return sums;
});

/** A cage with blanks on both sides is counted or not by choice, and any other so as to leave none. */
function ruleOf(grid: Grid, group: HouseGroup, counted: readonly CrossingCage[]): RuleOf45 {
  const cages = [...group.within];
  const [inside, outside] = [[...group.uncaged], [] as Cell[]];
  for (const part of group.crossing) {
    const settled = !countBlanks(grid, part.outside) && countBlanks(grid, part.inside) > 0;
    if (settled || counted.includes(part)) {
      cages.push(part.cage);
      outside.push(...part.outside);
    } else inside.push(...part.inside);
  }
  return {
    houses: group.houses,
    cages,
    innies: blanksOf(grid, inside).sort((a, b) => a - b),
    outies: blanksOf(grid, outside).sort((a, b) => a - b),
    filledInnies: filledTotal(grid, inside),
    filledOuties: filledTotal(grid, outside),
  };
}

/** How much more the innies add up to than the outies. */
export const inniesLessOuties = ({ size }: Layout, rule: RuleOf45): number =>
  rule.houses.length * houseTotal(size) -
  (cageTotal(rule.cages) - rule.filledOuties + rule.filledInnies);

/** The larger side is the one that is added, so that no total is below nought. */
function sumOf(layout: Layout, rule: RuleOf45): KnownSum {
  const { innies, outies } = rule;
  const total = inniesLessOuties(layout, rule);
  const [more, less] = total < 0 ? [outies, innies] : [innies, outies];
  const distinct =
    !less.length && more.every((a) => more.every((b) => a === b || layout.sees(a, b)));
  return {
    cells: [...more, ...less],
    subtracted: less.length,
    total: Math.abs(total),
    distinct,
    rule,
  };
}

type Wanted = (innies: number, outies: number, crossing: number) => boolean;

/** The sums of so many innies and outies, each set of cells once, from the fewest houses. */
function sumsWhere(
  { layout, grid }: SolvingState,
  groups: readonly HouseGroup[],
  most: number,
  wanted: Wanted,
): KnownSum[] {
  const sums = new Map<string, KnownSum>();
  for (const group of groups) {
    const uncaged = countBlanks(grid, group.uncaged);
    const open: CrossingCage[] = [];
    for (const part of group.crossing) {
      if (!countBlanks(grid, part.inside) || !countBlanks(grid, part.outside)) continue;
      if (open.push(part) > most) break;
    }
    if (uncaged + open.length > most) continue;
    for (let choice = 0; choice < 1 << open.length; choice++) {
      let [innies, outies] = [uncaged, 0];
      for (let at = 0; at < open.length; at++) {
        if (choice & (1 << at)) outies += countBlanks(grid, open[at].outside);
        else innies += countBlanks(grid, open[at].inside);
      }
      if (!wanted(innies, outies, uncaged + open.length)) continue;
      const counted = open.filter((_, at) => choice & (1 << at));
      const sum = sumOf(layout, ruleOf(grid, group, counted));
      const key = sum.cells.join();
      if (!sums.has(key)) sums.set(key, sum);
    }
  }
  return [...sums.values()];
}

const allGroupsOf = ({ layout }: SolvingState): HouseGroup[] => [
  ...singleHousesOf(layout),
  ...severalHousesOf(layout),
];

const isLone: Wanted = (innies, outies) => innies + outies === 1;

export const loneCellsOfAHouse = untilPlacement((state) =>
  sumsWhere(state, singleHousesOf(state.layout), 1, isLone),
);

export const loneCellsOfHouses = untilPlacement((state) =>
  sumsWhere(state, severalHousesOf(state.layout), 1, isLone),
);

/** Both parts of each cage that is the only one to cross the edge of some houses. */
export const splitCages = untilPlacement((state) =>
  sumsWhere(state, allGroupsOf(state), 1, (innies, outies) => innies > 1 && !outies).flatMap(
    (inner) => {
      const whole = cageSums(state).find(({ cells }) => cells.includes(inner.cells[0]));
      const cells = whole?.cells.filter((cell) => !inner.cells.includes(cell)) ?? [];
      if (!whole || cells.length < 2) return [];
      const part = { ...inner, cage: whole.cage };
      return [part, { ...part, cells, total: whole.total - inner.total }];
    },
  ),
);

export const inniesOrOuties = untilPlacement((state) =>
  sumsWhere(
    state,
    allGroupsOf(state),
    MOST_CELLS,
    (innies, outies, crossing) =>
      crossing > 1 && innies + outies <= MOST_CELLS && (!innies || !outies),
  ),
);

/** One cell against one or more on the other side. */
export const differences = untilPlacement((state) =>
  sumsWhere(
    state,
    allGroupsOf(state),
    MOST_CELLS,
    (innies, outies) => Math.min(innies, outies) === 1 && innies + outies <= MOST_CELLS,
  ),
);
