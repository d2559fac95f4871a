import type { Comparison, Summary, Trial } from '../../../src-shared/lab/compare.ts';
import { CSV_HEADER, csvLine } from '../../../src-shared/lab/csv.ts';
import type { AlgorithmId } from '../../../src-shared/lab/ids.ts';
import { overall } from '../../../src-shared/lab/overall.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { counted } from '../../../src-shared/text/wording.ts';

/** A puzzle in a comparison. */
export interface Entry {
  readonly name: string;
  readonly puzzle: GridString;
  /** The level, for a generated one. */
  readonly group?: string;
}

export interface Result extends Comparison {
  readonly entry: Entry;
}

export interface Results extends Pick<Trial, 'runs' | 'order' | 'seed' | 'budget'> {
  readonly algorithms: readonly AlgorithmId[];
  readonly entries: readonly Entry[];
  /** Left out because their clues repeat. */
  readonly refused: readonly Entry[];
  readonly rows: readonly Result[];
}

/** The puzzles that the table and the chart are about. */
export interface Scope {
  readonly name: string;
  readonly holds: (entry: Entry) => boolean;
}

export interface AlgorithmSummary extends Summary {
  readonly algorithm: AlgorithmId;
}

/** All the puzzles, then each level's, then each one. */
export function scopesOf(entries: readonly Entry[]): Scope[] {
  const singles = entries.map((one): Scope => ({
    name: one.name,
    holds: (entry) => entry === one,
  }));
  if (entries.length === 1) return singles;
  const groups = [...new Set(entries.flatMap(({ group }) => group ?? []))];
  const areWorthListing = groups.length > 1 && groups.length < entries.length;
  return [
    { name: `All ${counted(entries.length, 'puzzle')}`, holds: () => true },
    ...(areWorthListing ? groups : []).map((group): Scope => ({
      name: `${group} puzzles`,
      holds: (entry) => entry.group === group,
    })),
    ...singles,
  ];
}

export const summariesOf = ({ algorithms, rows }: Results, scope: Scope): AlgorithmSummary[] =>
  algorithms.map((algorithm) => ({
    algorithm,
    ...overall(rows.filter((row) => row.algorithm === algorithm && scope.holds(row.entry))),
  }));

/** Whether any run has ended, so that there is something to show. */
export const hasFigures = ({ runs, cancelled }: Summary): boolean => cancelled < runs;

/** Whether the means leave out runs that were cut off. */
export const isPartial = ({ cutOff, lowerBound }: Summary): boolean => cutOff > 0 && !lowerBound;

/** For export: the command line's columns, then the puzzle's name and the settings. */
export const tableOf = ({ rows, order, seed, budget }: Results): (string | number)[][] => [
  [...CSV_HEADER.split(','), 'name', 'order', 'seed', 'budget'],
  ...rows.map((row) => [...csvLine(row).split(','), row.entry.name, order, seed, budget]),
];
