import { KINDS, type KindId } from '../../src-shared/puzzle/kinds.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';

const JIGSAW_ROWS = [
  '111122333',
  '112222233',
  '114252333',
  '144455636',
  '444555666',
  '474556669',
  '777858699',
  '778888899',
  '777889999',
];

/** On a grid of 4×4: the cages of a full-size Killer would be a blur. */
const CAGES = [
  [0, 4],
  [1, 2, 5],
  [3, 7],
  [6, 9, 10],
  [8, 12, 13],
  [11, 14, 15],
];

/** Rules that show at a glance what a kind looks like. They belong to no puzzle. */
export function pictureOf(kind: KindId): Rules {
  if (kind === 'jigsaw') return { size: 9, regions: JIGSAW_ROWS.join('') };
  if (kind === 'killer') return { size: 4, cages: CAGES.map((cells) => ({ sum: 0, cells })) };
  return KINDS[kind];
}
