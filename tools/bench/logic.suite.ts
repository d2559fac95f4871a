import { generate } from '../../src-shared/classic/generator/generate.ts';
import { lessonPuzzle } from '../../src-shared/classic/lesson-puzzle.ts';
import { practicePosition } from '../../src-shared/classic/practice.ts';
import { rate } from '../../src-shared/classic/rate.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { nextHint } from '../../src-shared/logic/hint.ts';
import { levelOf } from '../../src-shared/logic/level.ts';
import type { Candidate } from '../../src-shared/puzzle/cells.ts';
import { gridOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { TECHNIQUE_IDS } from '../../src-shared/puzzle/techniques.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { dataTable } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { millisecondsOf, percentile } from './statistics.ts';

const MINIMAL_PUZZLES = 3000;

/** The time of every hint, for a player who keeps no notes and plays by hints alone. */
function hintTimes(line: GridString): number[] {
  const grid = gridOf(line);
  const verdict = verdictOf(grid);
  if (verdict.status !== 'unique') throw new Error(`${line} is not a proper puzzle.`);
  const applied: Candidate[] = [];
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const hint = nextHint(CLASSIC, { grid, solution: verdict.solution, applied });
    if (hint.kind !== 'step') return times;
    times.push(performance.now() - start);
    applied.push(...hint.step.eliminations);
    for (const { cell, digit } of hint.step.placements) grid[cell] = digit;
  }
}

function* hints(name: string, lines: readonly GridString[], limit: number): Iterable<Row> {
  const times = lines.flatMap(hintTimes);
  const slow = percentile(times, 0.99);
  yield {
    name: `Hint, ${name}, 99th percentile`,
    measured: `${durationText(slow)} of ${times.length} hints`,
    target: `under ${durationText(limit)}`,
    met: slow < limit,
  };
  yield { name: `Hint, ${name}, slowest`, measured: durationText(percentile(times, 1)) };
}

export default function* suite(): Iterable<Row> {
  const minimal = Array.from(
    { length: MINIMAL_PUZZLES },
    (_, seed) => generate({ level: 'any', seed }).givens,
  );
  const rating = millisecondsOf(() => minimal.forEach((givens) => rate(givens))) / minimal.length;
  yield {
    name: 'Rate a random minimal puzzle, mean',
    measured: durationText(rating),
    target: 'under 2 ms',
    met: rating < 2,
  };
  const level =
    millisecondsOf(() => minimal.forEach((givens) => levelOf(CLASSIC, givens))) / minimal.length;
  yield { name: 'Its level alone, mean', measured: durationText(level) };

  const rated = dataTable('puzzles/rated.tsv');
  const sample = (above: number, upTo: number, stride: number): GridString[] =>
    rated
      .filter(({ rating }) => Number(rating) > above && Number(rating) <= upTo)
      .reverse()
      .filter((_, at) => at % stride === 0)
      .map(({ puzzle }) => puzzle);
  yield* hints('puzzles rated up to 7', sample(0, 7, 10), 50);
  yield* hints('puzzles rated 7.1 to 9.3', sample(7, 9.3, 40), 1000);

  const practice = TECHNIQUE_IDS.map((id) => millisecondsOf(() => practicePosition(id, 1)));
  const puzzles = TECHNIQUE_IDS.map((id) => millisecondsOf(() => lessonPuzzle(id, 1)));
  for (const [name, times] of [
    ['A position to practise', practice],
    ['A lesson’s whole puzzle', puzzles],
  ] as const) {
    yield { name: `${name}, median`, measured: durationText(percentile(times, 0.5)) };
    yield { name: `${name}, slowest`, measured: durationText(percentile(times, 1)) };
  }
}
