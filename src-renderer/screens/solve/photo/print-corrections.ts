// Corrections to what a photo shows besides digits: walls, sums, diagonals and windows.
import { cageAt, sumCellOf } from '../../../../src-shared/puzzle/cages.ts';
import { symbolOf, type Cell } from '../../../../src-shared/puzzle/cells.ts';
import { neighboursOf } from '../../../../src-shared/puzzle/neighbours.ts';
import { cageProblems, regionProblems } from '../../../../src-shared/puzzle/rules-problems.ts';
import type { Cage, Rules } from '../../../../src-shared/puzzle/rules.ts';
import type { PrintDoubt, ScannedGrid } from '../../../../src-shared/scan/scan.ts';
import { NO_REGION } from '../draft-rules.ts';
import { withBoard, withRules, type Draft } from '../draft.ts';
import { withCage } from '../drawing/cages.ts';

export type Wall = Pick<Extract<PrintDoubt, { kind: 'wall' }>, 'of' | 'cells'>;

function sumDoubtOf({ size }: Rules, cage: Cage): PrintDoubt {
  const cell = sumCellOf(cage);
  const crop = { left: cell % size, top: Math.floor(cell / size), width: 1, height: 1 };
  return { kind: 'sum', cell, read: cage.sum, settled: false, crop };
}

const isAbout = (doubt: PrintDoubt, { cells }: Cage): boolean =>
  doubt.kind === 'sum' && cells.includes(doubt.cell);

/** The reader's doubts and any impossible sum. Walls come first, since they decide which sums there are. */
export function printDoubtsOf({ rules, printDoubts }: ScannedGrid): PrintDoubt[] {
  const impossible = (rules.cages ?? []).filter(
    (cage) =>
      cageProblems(rules.size, [cage]).some(({ kind }) => kind === 'cage-sum') &&
      !printDoubts.some((doubt) => isAbout(doubt, cage)),
  );
  return [...printDoubts, ...impossible.map((cage) => sumDoubtOf(rules, cage))].sort(
    (a, b) => Number(a.kind === 'sum') - Number(b.kind === 'sum'),
  );
}

/** Whether a number that is typed on a cell of the photo means its cage's sum, and not a digit. */
export function standsForSum({ rules, board }: Draft, cell: Cell): boolean {
  const cage = cageAt(rules, cell);
  if (!cage || board[cell].digit) return false;
  return cell === sumCellOf(cage) || board.every(({ digit }) => !digit);
}

export const hasWall = (rules: Rules, { of, cells: [a, b] }: Wall): boolean =>
  of === 'cage' ? cageAt(rules, a) !== cageAt(rules, b) : rules.regions?.[a] !== rules.regions?.[b];

/** What a wall cuts off with `start`. If there is a way round it, the wall goes straight on. */
function cutOff(size: number, group: readonly Cell[], start: Cell, other: Cell): Cell[] {
  const reach = (isOpen: (from: Cell, to: Cell) => boolean): Cell[] => {
    const piece = new Set([start]);
    for (const cell of piece) {
      for (const next of neighboursOf(size, cell)) {
        if (group.includes(next) && isOpen(cell, next)) piece.add(next);
      }
    }
    return [...piece];
  };
  const piece = reach((from, to) => from !== start || to !== other);
  const lineOf = (cell: Cell): number =>
    Math.abs(start - other) === 1 ? cell % size : Math.floor(cell / size);
  return piece.includes(other) ? reach((_, to) => lineOf(to) !== lineOf(other)) : piece;
}

/** A joined cage keeps the sum that is printed first. A cage that is cut off has none yet. */
function withCageWallChanged(rules: Rules, [a, b]: Wall['cells']): [Rules, Cage] {
  const [one, other] = [a, b].map((cell) => cageAt(rules, cell) ?? { sum: 0, cells: [cell] });
  if (one !== other) {
    const [first, second] = sumCellOf(one) < sumCellOf(other) ? [one, other] : [other, one];
    const joined = { sum: first.sum || second.sum, cells: [...one.cells, ...other.cells] };
    return [withCage(rules, joined), joined];
  }
  const piece = cutOff(rules.size, one.cells, b, a);
  const rest = one.cells.filter((cell) => !piece.includes(cell));
  const cut = { sum: 0, cells: piece.includes(sumCellOf(one)) ? rest : piece };
  return [withCage(rules, cut), cut];
}

/** Of the ways to move cells so that the wall comes or goes, the one that leaves least wrong. */
function withRegionWallChanged(rules: Rules, [a, b]: Wall['cells']): Rules {
  const { size, regions = '' } = rules;
  const map = [...regions];
  const regionOf = (cell: Cell): Cell[] => [...map.keys()].filter((at) => map[at] === map[cell]);
  const moved = (cells: readonly Cell[], region: string): string =>
    map.map((symbol, cell) => (cells.includes(cell) ? region : symbol)).join('');
  const symbols = Array.from({ length: size }, (_, index) => symbolOf(index + 1));
  const maps = [
    [a, b],
    [b, a],
  ].flatMap(([cell, other]) =>
    map[a] === map[b]
      ? [[cell], cutOff(size, regionOf(cell), cell, other)].flatMap((cells) =>
          symbols.filter((symbol) => symbol !== map[a]).map((symbol) => moved(cells, symbol)),
        )
      : map[other] === NO_REGION
        ? []
        : [moved([cell], map[other]), moved(regionOf(cell), map[other])],
  );
  const faultsIn = (candidate: string): number =>
    regionProblems(size, candidate).reduce(
      (total, problem) =>
        total + (problem.kind === 'region-size' ? Math.abs(problem.cells.length - size) : size),
      0,
    );
  const [best = regions] = maps.sort((one, other) => faultsIn(one) - faultsIn(other));
  return { ...rules, regions: best };
}

/** Says whether there is a wall, which settles any doubt about it. A changed cage's sum is asked for. */
export function withWall(draft: Draft, wall: Wall, isThere: boolean): Draft {
  const { rules } = draft;
  const printDoubts = draft.printDoubts.filter(
    (doubt) =>
      doubt.kind !== 'wall' || doubt.of !== wall.of || String(doubt.cells) !== String(wall.cells),
  );
  if (hasWall(rules, wall) === isThere) return withBoard(draft, draft.board, { printDoubts });
  if (wall.of === 'region') {
    return withRules(draft, withRegionWallChanged(rules, wall.cells), { printDoubts });
  }
  const [next, cage] = withCageWallChanged(rules, wall.cells);
  const others = printDoubts.filter((doubt) => !isAbout(doubt, cage));
  return withRules(draft, next, { printDoubts: [sumDoubtOf(next, cage), ...others] });
}

/** Gives the cage of a cell its sum, which settles any doubt about that. */
export function withSum(draft: Draft, cell: Cell, sum: number): Draft {
  const cage = cageAt(draft.rules, cell) ?? { sum: 0, cells: [cell] };
  const printDoubts = draft.printDoubts.filter((doubt) => !isAbout(doubt, cage));
  return sum === cage.sum
    ? withBoard(draft, draft.board, { printDoubts })
    : withRules(draft, withCage(draft.rules, { ...cage, sum }), { printDoubts });
}

export const withHouses = (draft: Draft, kind: 'diagonals' | 'windows', has: boolean): Draft =>
  withRules(
    draft,
    { ...draft.rules, [kind]: has || undefined },
    { printDoubts: draft.printDoubts.filter((doubt) => doubt.kind !== kind) },
  );
