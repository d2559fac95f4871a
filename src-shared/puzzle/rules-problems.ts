import { sumRange } from './cages.ts';
import { symbolOf, type Cell } from './cells.ts';
import { boxShapeOf } from './layout.ts';
import { countPieces } from './neighbours.ts';
import { isSudokuSize, type Cage, type Rules } from './rules.ts';

/** Regions count from 1, as their symbols do. `cells` are the ones to point at. */
export type RegionProblem =
  /** The map is not one symbol for each cell. */
  | { readonly kind: 'map-length'; readonly size: number; readonly length: number }
  | { readonly kind: 'no-region'; readonly cells: readonly Cell[] }
  | {
      readonly kind: 'region-size';
      readonly size: number;
      readonly region: number;
      readonly cells: readonly Cell[];
    }
  | {
      readonly kind: 'region-pieces';
      readonly region: number;
      readonly pieces: number;
      readonly cells: readonly Cell[];
    };

export type CageProblem = { readonly size: number; readonly cells: readonly Cell[] } & (
  | { readonly kind: 'cage-empty' | 'cage-outside' | 'cage-too-large' | 'cage-overlap' }
  | { readonly kind: 'cage-sum'; readonly sum: number }
);

export type RulesProblem =
  | { readonly kind: 'size' | 'no-boxes' | 'no-windows'; readonly size: number }
  | RegionProblem
  | CageProblem;

/** What is wrong with a map of regions, which may be half drawn: `.` is a cell in no region. */
export function regionProblems(size: number, regions: string): RegionProblem[] {
  if (regions.length !== size * size) return [{ kind: 'map-length', size, length: regions.length }];
  const all = Array.from(regions, (_, cell) => cell);
  const symbols = Array.from({ length: size }, (_, index) => symbolOf(index + 1));
  const loose = all.filter((cell) => !symbols.includes(regions[cell]));
  const problems: RegionProblem[] = loose.length > 0 ? [{ kind: 'no-region', cells: loose }] : [];
  symbols.forEach((symbol, index) => {
    const region = index + 1;
    const cells = all.filter((cell) => regions[cell] === symbol);
    const pieces = countPieces(size, cells);
    if (cells.length !== size) problems.push({ kind: 'region-size', size, region, cells });
    if (pieces > 1) problems.push({ kind: 'region-pieces', region, pieces, cells });
  });
  return problems;
}

function problemOfCage(size: number, { sum, cells }: Cage): CageProblem | undefined {
  const isInGrid = (cell: Cell): boolean => Number.isInteger(cell) && cell >= 0 && cell < size ** 2;
  if (cells.length === 0) return { kind: 'cage-empty', size, cells };
  if (!cells.every(isInGrid)) return { kind: 'cage-outside', size, cells: cells.filter(isInGrid) };
  if (cells.length > size) return { kind: 'cage-too-large', size, cells };
  const { least, most } = sumRange(size, cells.length);
  const isPossible = Number.isInteger(sum) && sum >= least && sum <= most;
  return isPossible ? undefined : { kind: 'cage-sum', size, cells, sum };
}

/**
 * Cages may leave cells out, and may be in pieces. Sums that are each possible but do not fit
 * together are no problem of the rules: that puzzle has no solution.
 */
export function cageProblems(size: number, cages: readonly Cage[]): CageProblem[] {
  const problems = cages.flatMap((cage) => problemOfCage(size, cage) ?? []);
  const caged = new Set<Cell>();
  const shared = new Set<Cell>();
  for (const { cells } of cages)
    for (const cell of cells) (caged.has(cell) ? shared : caged).add(cell);
  return shared.size > 0
    ? [...problems, { kind: 'cage-overlap', size, cells: [...shared] }]
    : problems;
}

/** Whether nothing but impossible sums, if anything, keeps the rules from describing a grid. */
export const areSoundButForSums = (rules: Rules): boolean =>
  rulesProblems(rules).every(({ kind }) => kind === 'cage-sum');

/** Why rules describe no grid. Only rules with no problem may be given to `layoutOf`. */
export function rulesProblems({ size, regions, windows, cages = [] }: Rules): RulesProblem[] {
  if (!isSudokuSize(size)) {
    return [{ kind: 'size', size }];
  }
  if (boxShapeOf(size).height === 1) {
    if (windows) return [{ kind: 'no-windows', size }];
    if (!regions) return [{ kind: 'no-boxes', size }];
  }
  return [...(regions ? regionProblems(size, regions) : []), ...cageProblems(size, cages)];
}
