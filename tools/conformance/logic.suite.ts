import { gridOf, type Line } from '../../src-shared/grid/grid.ts';
import { explain } from '../../src-shared/logic/explain.ts';
import { positionOf } from '../../src-shared/logic/position.ts';
import { rate } from '../../src-shared/logic/rate.ts';
import { isSound } from '../../src-shared/logic/testing/soundness.ts';
import { verdictOf } from '../../src-shared/solver/verdict.ts';
import { dataTable, puzzleSet } from '../reference-data.ts';
import type { Row } from '../report.ts';

/** Each of the hardest puzzles takes seconds, so only `--all` tries more than every so many. */
const HARDEST_STRIDE = 75;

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

function* explanations(name: string, lines: readonly Line[], mustFinish: boolean): Iterable<Row> {
  const count = { finished: 0, steps: 0, unsound: 0 };
  for (const line of lines) {
    const givens = gridOf(line);
    const verdict = verdictOf(givens);
    if (verdict.status !== 'unique') throw new Error(`${line} is not a proper puzzle.`);
    const { steps, solved } = explain(positionOf(givens, { unique: true }));
    if (solved) count.finished++;
    count.steps += steps.length;
    count.unsound += steps.filter((step) => !isSound(step, verdict.solution)).length;
  }
  yield {
    name: `${name}: steps that are wrong`,
    measured: `${count.unsound} of ${count.steps}`,
    target: 'none',
    met: count.unsound === 0,
  };
  yield {
    name: `${name}: finished by logic`,
    measured: `${count.finished} of ${lines.length}`,
    ...(mustFinish && { target: 'all', met: count.finished === lines.length }),
  };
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
      target: 'at least 0.95',
      met: correlation >= 0.95,
    };
  }
  for (const [name, gap] of [['equal to', 0.05] as const, ['within 0.2 of', 0.25] as const]) {
    const close = pairs.filter(({ ours, theirs }) => Math.abs(ours - theirs) < gap).length;
    yield {
      name: `Ratings ${name} Sudoku Explainer's`,
      measured: `${close} of ${pairs.length} (${((100 * close) / pairs.length).toFixed(1)}%)`,
    };
  }
}

export default function* suite(flags: readonly string[]): Iterable<Row> {
  const rated = dataTable('puzzles/rated.tsv');
  const lines = rated.map(({ puzzle }) => puzzle);
  yield* explanations('rated.tsv', lines, true);
  yield* ratings(rated);

  const all = flags.includes('--all');
  const hardest = puzzleSet('hardest-375').filter((_, at) => all || at % HARDEST_STRIDE === 0);
  yield* explanations(all ? 'hardest-375' : 'hardest-375, a sample (--all)', hardest, false);
}
