import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { solveMany, verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { gridOf, gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import { solves } from '../../src-shared/testing/count-solutions.ts';
import { millisecondsOf } from './statistics.ts';

/** The same puzzles, in memory and in a file. */
export interface Workload {
  readonly grids: readonly Grid[];
  readonly file: string;
}

/** Puzzles a second on one thread. It throws if an answer is wrong. */
export type Contender = (workload: Workload) => number;

const ROUND_MS = 300;

/** The slow peers get a share of the puzzles, so that a round stays short. */
const sampleOf = (grids: readonly Grid[]): Grid[] => grids.filter((_, nth) => nth % 50 === 0);

function rateOf(grids: readonly Grid[], solveAll: () => () => ArrayLike<number>[]): number {
  let answers = (): ArrayLike<number>[] => [];
  let passes = 0;
  let ms = 0;
  for (; ms < ROUND_MS; passes++) ms += millisecondsOf(() => (answers = solveAll()));
  const solutions = answers();
  const wrong = grids.find((grid, nth) => !solves(solutions[nth] ?? [], grid));
  if (wrong) throw new Error(`A wrong answer was given to ${gridStringOf(wrong)}.`);
  return (1000 * passes * grids.length) / ms;
}

export const nonet: Contender = ({ grids }) =>
  rateOf(grids, () => {
    const verdicts = grids.map(verdictOf);
    return () => verdicts.map((verdict) => (verdict.status === 'unique' ? verdict.solution : []));
  });

export const nonetInBulk: Contender = ({ grids }) => {
  const cells = new Uint8Array(81 * grids.length);
  grids.forEach((grid, nth) => cells.set(grid, 81 * nth));
  return rateOf(grids, () => {
    const { solutions } = solveMany(cells);
    return () => grids.map((_, nth) => solutions.subarray(81 * nth, 81 * nth + 81));
  });
};

/** tdoku's `run_benchmark` checks its answers while it warms up, then times itself counting to two. */
const tdoku =
  (path: string): Contender =>
  ({ grids, file }) => {
    const options = `-s tdoku -n ${grids.length} -r 0 -v 1 -w 1 -t 1 -c 1`.split(' ');
    const output = execFileSync(path, [...options, file], { encoding: 'utf8' });
    const rate = Number(/,tdoku,([\d.]+),/.exec(output)?.[1]);
    if (!rate) throw new Error(`${path} gave no rate. It printed: ${output}`);
    return rate;
  };

const qqwing =
  (path: string): Contender =>
  ({ grids }) => {
    const sample = sampleOf(grids);
    const input = `${sample.map(gridStringOf).join('\n')}\n`;
    const options = ['--solve', '--count-solutions', '--one-line'];
    return rateOf(sample, () => {
      const output = execFileSync(path, options, { input, encoding: 'utf8' });
      return () => (output.match(/^\d{81}$/gm) ?? []).map(gridOf);
    });
  };

interface AlgorithmTs {
  readonly SudokuSolver: new (options: { childMatrixWidth: number }) => {
    solve(puzzle: number[], solution: number[]): boolean;
  };
}

/** It counts digits from 0, and stops at the first solution. */
function algorithmTs(path: string): Contender {
  const { SudokuSolver } = createRequire(import.meta.url)(resolve(path)) as AlgorithmTs;
  const solver = new SudokuSolver({ childMatrixWidth: 3 });
  return ({ grids }) => {
    const sample = sampleOf(grids);
    const puzzles = sample.map((grid) => Array.from(grid, (digit) => digit - 1));
    const solutions = sample.map(() => new Array<number>(81).fill(-1));
    return rateOf(sample, () => {
      puzzles.forEach((puzzle, nth) => solver.solve(puzzle, solutions[nth]));
      return () => solutions.map((solution) => solution.map((digit) => digit + 1));
    });
  };
}

/** Other people's solvers, by the flag that gives the path to each. */
export const PEERS: Record<string, (path: string) => Contender> = {
  tdoku,
  qqwing,
  'algorithm-ts': algorithmTs,
};
