import { cageAt, sumCellOf } from '../../puzzle/cages.ts';
import { countPieces, neighboursOf } from '../../puzzle/neighbours.ts';
import type { Cage } from '../../puzzle/rules.ts';
import { pick, type Random } from '../../random.ts';

/** The cages after a slip, or undefined if the cell or cage that was drawn does not allow it. */
type Plant = (size: number, cages: readonly Cage[], random: Random) => Cage[] | undefined;

const replaced = (cages: readonly Cage[], old: readonly Cage[], ...fresh: Cage[]): Cage[] => [
  ...cages.filter((cage) => !old.includes(cage)),
  ...fresh,
];

/** A cell with its cage, the cage next to it, and what the first is without the cell. */
function border(size: number, cages: readonly Cage[], random: Random) {
  const cell = random.below(size * size);
  const [from, to] = [cell, pick(neighboursOf(size, cell), random)].map((at) =>
    cageAt({ size, cages }, at),
  );
  if (!from || !to || from === to) return undefined;
  const rest = { ...from, cells: from.cells.filter((other) => other !== cell) };
  return { cell, from, to, rest: countPieces(size, rest.cells) === 1 ? rest : undefined };
}

/** Each draws its place evenly, and knows nothing of the finder's odds. */
export const CAGE_SLIPS = {
  'wrong-sum': (_, cages, random) => {
    const cage = pick(cages, random);
    const sum = cage.sum + pick([-10, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 10], random);
    return sum > 0 ? replaced(cages, [cage], { ...cage, sum }) : undefined;
  },
  'swapped-sums': (size, cages, random) => {
    const { from, to } = border(size, cages, random) ?? {};
    if (!from || !to || from.sum === to.sum) return undefined;
    return replaced(cages, [from, to], { ...from, sum: to.sum }, { ...to, sum: from.sum });
  },
  'wrong-cage': (size, cages, random) => {
    const edge = border(size, cages, random);
    if (!edge?.rest) return undefined;
    const { cell, from, to, rest } = edge;
    return replaced(cages, [from, to], rest, { ...to, cells: [...to.cells, cell] });
  },
  'merged-cages': (size, cages, random) => {
    const { from, to } = border(size, cages, random) ?? {};
    if (!from || !to || sumCellOf(from) > sumCellOf(to)) return undefined;
    return replaced(cages, [from, to], { ...from, cells: [...from.cells, ...to.cells] });
  },
  'split-cage': (size, cages, random) => {
    const edge = border(size, cages, random);
    if (!edge?.rest) return undefined;
    return replaced(cages, [edge.from], edge.rest, {
      sum: 1 + random.below(size),
      cells: [edge.cell],
    });
  },
} satisfies Record<string, Plant>;

export function planted(
  plant: Plant,
  size: number,
  cages: readonly Cage[],
  random: Random,
): Cage[] {
  for (;;) {
    const typed = plant(size, cages, random);
    if (typed) return typed;
  }
}
