import { rate } from '../../src-shared/classic/rate.ts';
import { gridOf } from '../../src-shared/puzzle/grid.ts';
import { dataTable } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { explanations } from './explanations.ts';
import { shareOf } from './rows.ts';

/** Ranks from 0, with ties sharing their mean. */
function ranksOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const ranks = new Map(
    [...new Set(values)].map((value) => [
      value,
      (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2,
    ]),
  );
  return values.map((value) => ranks.get(value) ?? NaN);
}

/** Spearman's. */
function rankCorrelation(pairs: readonly { ours: number; theirs: number }[]): number {
  const mean = (pairs.length - 1) / 2;
  const [ours, theirs] = (['ours', 'theirs'] as const).map((side) =>
    ranksOf(pairs.map((pair) => pair[side])).map((rank) => rank - mean),
  );
  const dot = (a: number[], b: number[]): number => a.reduce((sum, x, at) => sum + x * b[at], 0);
  return dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs));
}

function* ratings(rated: readonly Record<string, string>[]): Iterable<Row> {
  const pairs = rated.map(({ puzzle, rating }) => ({
    ours: rate(gridOf(puzzle)).rating ?? Infinity,
    theirs: Number(rating),
  }));
  for (const [name, lowest] of [['all', 0] as const, ['rated 2.5 and up', 2.5] as const]) {
    const correlation = rankCorrelation(pairs.filter(({ theirs }) => theirs >= lowest));
    yield {
      name: `Rank correlation with Sudoku Explainer, ${name}`,
      measured: correlation.toFixed(4),
      better: 'higher',
      target: 'at least 0.95',
      met: correlation >= 0.95,
    };
  }
  for (const [name, gap] of [['equal to', 0.05] as const, ['within 0.2 of', 0.25] as const]) {
    const close = pairs.filter(({ ours, theirs }) => Math.abs(ours - theirs) < gap).length;
    yield shareOf(`Ratings ${name} Sudoku Explainer's`, close, pairs.length, 'higher');
  }
}

export default function* suite(): Iterable<Row> {
  const rated = dataTable('puzzles/rated.tsv');
  const lines = rated.map(({ puzzle }) => puzzle);
  yield* explanations('rated.tsv', lines, true);
  yield* ratings(rated);
}
