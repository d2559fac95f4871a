import type { Comparison, Summary, Trial } from '../../../../src-shared/lab/compare.ts';
import { csvHeader, csvRow } from '../../../../src-shared/lab/csv.ts';
import { heuristicsOf, type AlgorithmId } from '../../../../src-shared/lab/ids.ts';
import { overall } from '../../../../src-shared/lab/overall.ts';
import { LEVELS, type Level } from '../../../../src-shared/puzzle/levels.ts';
import { t } from '../../../../src-shared/text/index.ts';
import type { NamedPuzzle } from '../choices/files.ts';
import { algorithmName } from '../names.ts';

/** A puzzle in a comparison. */
export interface ComparedPuzzle extends NamedPuzzle {
  /** For a generated one. */
  readonly level?: Level;
}

export interface ComparisonRow extends Comparison {
  readonly entry: ComparedPuzzle;
}

export interface Results extends Pick<Trial, 'runs' | 'order' | 'seed' | 'budget' | 'heuristics'> {
  readonly algorithms: readonly AlgorithmId[];
  readonly entries: readonly ComparedPuzzle[];
  /** Left out because their clues repeat. */
  readonly refused: readonly ComparedPuzzle[];
  readonly rows: readonly ComparisonRow[];
}

/** The puzzles that a table or a chart is about. */
export interface Scope {
  readonly name: string;
  readonly holds: (entry: ComparedPuzzle) => boolean;
}

export interface AlgorithmSummary extends Summary {
  readonly name: string;
}

export const levelsIn = (entries: readonly ComparedPuzzle[]): Level[] =>
  LEVELS.filter((level) => entries.some((entry) => entry.level === level));

export const scopeOfLevel = (level: Level): Scope => ({
  name: t('compare.scope.level', { level: t(`level.${level}`) }),
  holds: (entry) => entry.level === level,
});

/** All the puzzles, then each level's, then each one. */
export function scopesOf(entries: readonly ComparedPuzzle[]): Scope[] {
  const singles = entries.map((one): Scope => ({
    name: t(one.name),
    holds: (entry) => entry === one,
  }));
  if (entries.length === 1) return singles;
  const levels = levelsIn(entries);
  const areWorthListing = levels.length > 1 && levels.length < entries.length;
  return [
    { name: t('compare.scope.all', { count: entries.length }), holds: () => true },
    ...(areWorthListing ? levels : []).map(scopeOfLevel),
    ...singles,
  ];
}

export const summariesOf = (
  { algorithms, heuristics, rows }: Results,
  scope: Scope,
): AlgorithmSummary[] =>
  algorithms.map((algorithm) => ({
    name: algorithmName({ algorithm, heuristics }),
    ...overall(rows.filter((row) => row.algorithm === algorithm && scope.holds(row.entry))),
  }));

/** For export: the command line's columns, with the puzzle's name and the settings. */
export async function tableOf(results: Results): Promise<(string | number)[][]> {
  const { rows, order, seed, budget, heuristics } = results;
  // Only now, since the page may be in another language.
  const { inEnglish } = await import('../../../../src-shared/text/english.ts');
  return [
    csvHeader(['name', 'order', 'seed', 'budget', 'heuristics']),
    ...rows.map((row) => {
      const inUse =
        row.algorithm === 'heuristics' ? heuristicsOf({ heuristics }).join(' ') || 'none' : '';
      return csvRow(row, [inEnglish(row.entry.name), order, seed, budget, inUse]);
    }),
  ];
}
