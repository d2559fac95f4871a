import { isDeepStrictEqual } from 'node:util';
import { emptyGrid } from '../../src-shared/classic/grid.ts';
import { findTypos } from '../../src-shared/classic/solver/typos/find.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { PLANTS } from '../../src-shared/classic/testing/plant-typos.ts';
import { randomTransform, transformed } from '../../src-shared/classic/transform.ts';
import { gridOf, repeatedCells, type Grid } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { Status } from '../../src-shared/puzzle/verdict.ts';
import { createRandom, pick, type Random } from '../../src-shared/random.ts';
import { solves } from '../../src-shared/testing/count-solutions.ts';
import { baitedGrid, strewn, trappedGrid } from '../../src-shared/testing/hostile-grids.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { millisecondsOf } from '../bench/statistics.ts';
import { dataTable, puzzleSet } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { allOf, whereDataIsPresent } from './rows.ts';

const TRANSFORMS = 500;
const STALL_MS = 50;

const SETS: Record<string, Status> = {
  'easy-500': 'unique',
  '17-clue': 'unique',
  'top-1465': 'unique',
  'hardest-375': 'unique',
  'hardest-11-plus': 'unique',
  'several-solutions': 'multiple',
};

const times = <Item>(count: number, make: (nth: number) => Item): Item[] =>
  Array.from({ length: count }, (_, nth) => make(nth));

const sampleOf = (grids: Grid[]): Grid[] => grids.filter((_, nth) => nth % 100 === 0);

/** Whether the verdict is the one expected, and every solution that comes with it is sound. */
function isJudged(grid: Grid, expected: Status): boolean {
  const verdict = verdictOf(grid);
  if (verdict.status !== expected) return false;
  if (verdict.status === 'unique') return solves(verdict.solution, grid);
  if (verdict.status !== 'multiple') return true;
  const [first, second] = verdict.solutions;
  return solves(first, grid) && solves(second, grid) && !isDeepStrictEqual(first, second);
}

const allRight = (name: string, results: readonly boolean[]): Row =>
  allOf(name, results.filter(Boolean).length, results.length);

/** A new worst time is taken again, so that a pause of the machine's is not blamed on the grid. */
function slowest(name: string, grids: readonly Grid[], work: (grid: Grid) => unknown): Row {
  let worst = 0;
  for (const grid of grids) {
    let ms = Infinity;
    for (let run = 0; run < 3 && ms > worst; run++) {
      ms = Math.min(
        ms,
        millisecondsOf(() => work(grid)),
      );
    }
    worst = Math.max(worst, ms);
  }
  const measured = `${durationText(worst)}, of ${grids.length} grids`;
  return { name, measured, target: `under ${STALL_MS} ms`, met: worst < STALL_MS };
}

function* edgeCaseRows(random: Random): Iterable<Row> {
  const cases = dataTable('puzzles/edge-cases.tsv').flatMap(({ puzzle, solutions }) => {
    const grid = gridOf(puzzle);
    const none = repeatedCells(CLASSIC, grid).length > 0 ? 'conflict' : 'unsolvable';
    const status = ([none, 'unique', 'multiple'] as const)[Number(solutions)];
    const transforms = times(TRANSFORMS, (nth) =>
      nth ? transformed(grid, randomTransform(random)) : grid,
    );
    return transforms.map((grid) => ({ grid, status }));
  });
  const edgeCases = cases.map(({ grid }) => grid);
  const judged = cases.map(({ grid, status }) => isJudged(grid, status));
  yield allRight(`Edge cases, each in ${TRANSFORMS} transforms`, judged);
  yield slowest('Slowest verdict: edge cases', edgeCases, verdictOf);
  yield slowest('Slowest typo search: edge cases', sampleOf(edgeCases), findTypos);
}

function* verdictRows(set: string, status: Status): Iterable<Row> {
  const results = puzzleSet(set).map((line) => isJudged(gridOf(line), status));
  yield allRight(`Verdicts of ${set}`, results);
}

function* hostileRows(random: Random): Iterable<Row> {
  const sparsest = puzzleSet('17-clue');
  const mutant = (): Grid => {
    const typed = PLANTS['missed clue'](gridOf(pick(sparsest, random)), random);
    return strewn(typed, 1 + random.below(4), random);
  };
  const hostile = [
    ...times(50_000, mutant),
    ...times(20_000, () => strewn(emptyGrid(), 10 + random.below(30), random)),
    ...times(2000, () => trappedGrid(random)),
    ...times(2000, () => strewn(baitedGrid(random), random.below(12), random)),
  ];
  yield slowest('Slowest verdict: sparse and impossible grids', hostile, verdictOf);
  yield slowest('Slowest typo search: sparse and impossible grids', sampleOf(hostile), findTypos);
}

export default (): Rows =>
  whereDataIsPresent(
    () => edgeCaseRows(createRandom('verdicts')),
    ...Object.entries(SETS).map(
      ([set, status]) =>
        () =>
          verdictRows(set, status),
    ),
    () => hostileRows(createRandom('hostile')),
  );
