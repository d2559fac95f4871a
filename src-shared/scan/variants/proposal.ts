import type { Rules } from '../../puzzle/rules.ts';
import type { PrintDoubt } from '../scan.ts';
import { isUpright, separates, sidesOf, type Groups } from './sides.ts';

/** One way to read some of what is printed. */
export interface Proposal {
  readonly rules: Omit<Rules, 'size'>;
  /** How many times less likely it is than it could be, as a logarithm. */
  readonly cost: number;
  readonly doubts: readonly PrintDoubt[];
}

export const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;

/** Log odds this near to 0 are a doubt, even where nothing speaks against them. */
const UNCLEAR = 1;

/** The sides at which the groups differ from what was seen, or that were hard to see. */
export function wallDoubts(
  of: 'region' | 'cage',
  size: number,
  walls: readonly number[],
  groups: Groups,
): PrintDoubt[] {
  return sidesOf(size).flatMap((cells, at) => {
    const read = walls[at] > 0;
    const settled = read !== separates(groups, cells);
    if (!settled && Math.abs(walls[at]) > UNCLEAR) return [];
    const [width, height] = isUpright(cells) ? [2, 1] : [1, 2];
    const crop = { left: cells[0] % size, top: Math.floor(cells[0] / size), width, height };
    return [{ kind: 'wall', of, cells, read, settled, crop }];
  });
}
