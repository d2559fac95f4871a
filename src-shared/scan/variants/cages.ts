// Puts cages together from walls and sums. The likeliest have one sum each, within their reach.
import { sumRange } from '../../puzzle/cages.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { clamped, range, sum } from '../statistics.ts';
import { outlineOddsOf, type KillerPrint } from './killer-print.ts';
import { byCost } from './proposal.ts';
import { cellsByGroup, costOfWalls, groupsWithin, type Groups } from './sides.ts';

interface SumOption {
  readonly sum: number;
  readonly cost: number;
}

export interface SeenCage {
  readonly cells: readonly Cell[];
  /** The cell that its sum is printed in. */
  readonly cell: Cell;
  /** The sums within its reach, the likeliest first. None if it has too many cells. */
  readonly options: readonly SumOption[];
}

export interface Caging {
  readonly groups: Groups;
  /** Without the groups that lie in no cage. */
  readonly cages: readonly SeenCage[];
  readonly cost: number;
}

/** A note in a corner can look like a sum, so a sum alone never outweighs a clear lack of a wall. */
const MOST_SUM_ODDS = 5;
/** Against a sum that is not in the cage's first cell. */
const ELSEWHERE = 2;
const MOST_SUM_COST = 9;
const TOO_LARGE = 12;
/** Against cells in no cage, for each unit of the odds that they are outlined. */
const UNCAGED = 4;
const PAIRED_SIDES = 10;
const MOST_ROUNDS = 12;
/** Other cagings are kept while they cost no more than this over the best. */
const LEEWAY = 8;
const MOST_CAGINGS = 6;

function optionsOf({ size, corners }: KillerPrint, count: number, cell: Cell): SumOption[] {
  if (count > size) return [];
  const { least, most } = sumRange(size, count);
  const { odds, chances } = corners[cell];
  // Where no sum was seen, the network's choice of digits means nothing.
  const costOf = (total: number): number =>
    odds < -2 ? Math.log(most - least + 1) : -Math.log(chances[total] ?? 0);
  return range(most - least + 1)
    .map((above) => ({ sum: least + above, cost: costOf(least + above) }))
    .sort(byCost);
}

/** A group as a cage, or as cells in no cage if that is likelier. */
function asCageOrNot(
  print: KillerPrint,
  cells: readonly Cell[],
): { cage?: SeenCage; cost: number } {
  const oddsAt = (cell: Cell): number =>
    clamped(print.corners[cell].odds, MOST_SUM_ODDS) - (cell === cells[0] ? 0 : ELSEWHERE);
  const cell = cells.reduce((best, other) => (oddsAt(other) > oddsAt(best) ? other : best));
  const options = optionsOf(print, cells.length, cell);
  const asCage = Math.min(MOST_SUM_COST, options[0]?.cost ?? Infinity) - oddsAt(cell);
  const cost = options.length > 0 ? asCage : TOO_LARGE + cells.length;
  const isTintedCage = !print.outlines && cells.length <= print.size;
  const uncaged = isTintedCage ? Infinity : UNCAGED * Math.max(0, outlineOddsOf(print, cells));
  return cost < uncaged ? { cage: { cells, cell, options }, cost } : { cost: uncaged };
}

/** The likeliest ways to divide the grid into cages, found by adding and removing walls. */
export function cagingsOf(print: KillerPrint): Caging[] {
  const { size, walls } = print;
  const groupsJudged = new Map<string, ReturnType<typeof asCageOrNot>>();
  const cagings = new Map<string, Caging>();
  const cagingOf = (chosen: readonly number[]): Caging => {
    const groups = groupsWithin(size, chosen);
    const key = groups.join();
    const known = cagings.get(key);
    if (known) return known;
    const each = cellsByGroup(groups).map((cells) => {
      const group = groupsJudged.get(cells.join()) ?? asCageOrNot(print, cells);
      groupsJudged.set(cells.join(), group);
      return group;
    });
    const cost = costOfWalls(size, walls, groups) + sum(each.map((group) => group.cost));
    const caging = { groups, cages: each.flatMap(({ cage }) => cage ?? []), cost };
    cagings.set(key, caging);
    return caging;
  };

  const sides = range(walls.length).sort((a, b) => Math.abs(walls[a]) - Math.abs(walls[b]));
  const pairs = sides
    .slice(0, PAIRED_SIDES)
    .flatMap((side, at) => sides.slice(0, at).map((other) => [side, other]));
  const changes = [...sides.map((side) => [side]), ...pairs];
  let current = { chosen: walls, cost: cagingOf(walls).cost };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const from = current.chosen;
    const [next] = changes
      .map((change) => from.map((odds, side) => (change.includes(side) ? -odds : odds)))
      .map((chosen) => ({ chosen, cost: cagingOf(chosen).cost }))
      .sort(byCost);
    if (next.cost >= current.cost) break;
    current = next;
  }
  return [...cagings.values()]
    .filter(({ cost }) => cost < current.cost + LEEWAY)
    .sort(byCost)
    .slice(0, MOST_CAGINGS);
}
