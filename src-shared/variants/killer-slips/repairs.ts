import { cageAt, cageTotal, gridTotal, sumCellOf, sumRange } from '../../puzzle/cages.ts';
import type { Cell } from '../../puzzle/cells.ts';
import type { CageSlip } from '../../puzzle/fix.ts';
import { countPieces, neighboursOf } from '../../puzzle/neighbours.ts';
import type { Cage } from '../../puzzle/rules.ts';

export interface Caged {
  readonly size: number;
  readonly cages: readonly Cage[];
}

/** A slip undone: the cages that were typed, and those to put in their place. */
export interface Repair {
  readonly slip: CageSlip;
  readonly typed: readonly Cage[];
  readonly meant: readonly Cage[];
}

/** A larger cage has too many ways to fall in two. */
const LARGEST_SPLIT = 10;

function canAddUp(size: number, { sum, cells }: Cage): boolean {
  const { least, most } = sumRange(size, cells.length);
  return cells.length > 0 && cells.length <= size && sum >= least && sum <= most;
}

const inOrder = (cells: readonly Cell[]): Cell[] => cells.toSorted((a, b) => a - b);

const pairsOf = (cages: readonly Cage[]): [Cage, Cage][] =>
  cages.flatMap((first, nth) =>
    cages.slice(nth + 1).map((second): [Cage, Cage] => [first, second]),
  );

export const touch = (size: number, first: Cage, second: Cage): boolean =>
  first.cells.some((cell) => neighboursOf(size, cell).some((next) => second.cells.includes(next)));

/** How far the sums fall short of the grid's total. Undefined unless the cages cover the grid. */
function shortfallOf({ size, cages }: Caged): number | undefined {
  const caged = cages.reduce((count, { cells }) => count + cells.length, 0);
  return caged === size * size ? gridTotal(size) - cageTotal(cages) : undefined;
}

function* wrongSums({ size, cages }: Caged, shortfall: number | undefined): Iterable<Repair> {
  for (const cage of cages) {
    const { least, most } = sumRange(size, cage.cells.length);
    for (let sum = least; sum <= most; sum++) {
      if (sum === cage.sum || (shortfall !== undefined && sum !== cage.sum + shortfall)) continue;
      yield { slip: { kind: 'wrong-sum', cage, sum }, typed: [cage], meant: [{ ...cage, sum }] };
    }
  }
}

function* swappedSums({ cages }: Caged): Iterable<Repair> {
  for (const typed of pairsOf(cages)) {
    const [first, second] = typed;
    if (first.sum === second.sum) continue;
    const meant = [
      { ...first, sum: second.sum },
      { ...second, sum: first.sum },
    ];
    yield { slip: { kind: 'swapped-sums', cages: typed }, typed, meant };
  }
}

function* wrongCages(rules: Caged): Iterable<Repair> {
  const { size } = rules;
  for (const cage of rules.cages) {
    for (const cell of new Set(cage.cells.flatMap((member) => neighboursOf(size, member)))) {
      const from = cageAt(rules, cell);
      if (from === cage) continue;
      const slip = { kind: 'wrong-cage', cell, cage } as const;
      const grown = { ...cage, cells: inOrder([...cage.cells, cell]) };
      const rest = from?.cells.filter((other) => other !== cell) ?? [];
      if (!from) yield { slip, typed: [cage], meant: [grown] };
      else if (countPieces(size, rest) <= countPieces(size, from.cells))
        yield { slip, typed: [cage, from], meant: [grown, { ...from, cells: rest }] };
    }
  }
}

/** One of the two cages kept its sum, and the other's is what the total lacks. */
function* mergedCages({ size, cages }: Caged, shortfall: number): Iterable<Repair> {
  for (const cage of cages.filter(({ cells }) => cells.length <= LARGEST_SPLIT)) {
    for (let chosen = 1; chosen < 2 ** cage.cells.length - 1; chosen++) {
      const [kept, lost] = [1, 0].map((bit) =>
        cage.cells.filter((_, nth) => ((chosen >> nth) & 1) === bit),
      );
      if (shortfall === cage.sum && !kept.includes(sumCellOf(cage))) continue;
      if (countPieces(size, kept) > 1 || countPieces(size, lost) > 1) continue;
      const meant = [
        { sum: cage.sum, cells: kept },
        { sum: shortfall, cells: lost },
      ] as const;
      yield { slip: { kind: 'merged-cages', cage, meant }, typed: [cage], meant };
    }
  }
}

function* splitCages({ size, cages }: Caged, shortfall: number): Iterable<Repair> {
  for (const typed of pairsOf(cages).filter((pair) => touch(size, ...pair))) {
    const sum = cageTotal(typed) + shortfall;
    const cells = inOrder(typed.flatMap((cage) => cage.cells));
    yield { slip: { kind: 'split-cage', cages: typed, sum }, typed, meant: [{ sum, cells }] };
  }
}

/** Every way to undo one slip that leaves each sum possible, and the grid's total right. */
export function repairsOf(rules: Caged): Repair[] {
  const shortfall = shortfallOf(rules);
  const impossible = rules.cages.filter((cage) => !canAddUp(rules.size, cage));
  return [
    ...wrongSums(rules, shortfall),
    ...(shortfall ? [] : [...wrongCages(rules), ...swappedSums(rules)]),
    ...(shortfall && shortfall > 0 ? mergedCages(rules, shortfall) : []),
    ...splitCages(rules, shortfall ?? 0),
  ].filter(
    ({ typed, meant }) =>
      impossible.every((cage) => typed.includes(cage)) &&
      meant.every((cage) => canAddUp(rules.size, cage)),
  );
}

export const repaired = (cages: readonly Cage[], { typed, meant }: Repair): Cage[] =>
  [...cages.filter((cage) => !typed.includes(cage)), ...meant].sort(
    (a, b) => sumCellOf(a) - sumCellOf(b),
  );
