import { expect, it } from 'vitest';
import { gridStringOf } from '../puzzle/grid.ts';
import { saying } from '../testing/saying.ts';
import { compare, comparing, type Trial } from './compare.ts';
import { csvHeader, csvRow } from './csv.ts';
import { figureOf, outcomeText } from './figure.ts';
import { overall } from './overall.ts';
import { SAMPLES } from './samples.ts';
import { finished, setupOf } from './testing/runs.ts';

const { lookAhead, noSolution, trap } = SAMPLES;
const stopped = () => 0;
const trialOf = (rest: Partial<Trial>): Trial => ({
  ...setupOf(lookAhead.puzzle, 'forward-checking', { order: 'random' }),
  runs: 8,
  ...rest,
});
const nodesOf = (seed: number) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map(
    (run) =>
      finished(lookAhead.puzzle, 'forward-checking', { order: 'random', seed: `${seed}/${run}` })
        .nodes,
  );

function spreadOf(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return {
    mean: expect.closeTo(mean),
    sd: expect.closeTo(Math.sqrt(squares / (values.length - 1))),
  };
}

it('gives the mean and sample standard deviation of the runs', () => {
  expect(compare(trialOf({}), stopped)).toMatchObject({
    solved: 8,
    solution: gridStringOf(finished(lookAhead.puzzle, 'humanised').grid),
    nodes: spreadOf(nodesOf(1)),
    lowerBound: false,
  });
});

it('keeps cut-off runs out of the spreads, but shows the mean of all runs', () => {
  const shortest = nodesOf(1)
    .sort((a, b) => a - b)
    .slice(0, 5);
  const row = compare(trialOf({ budget: shortest[4] }), stopped);
  expect(row).toMatchObject({ impossible: 0, nodes: spreadOf(shortest), lowerBound: false });
  expect(outcomeText(row)).toBe('5 solved, 3 budget spent');
  const { mean } = spreadOf(nodesOf(1).map((nodes) => Math.min(nodes, shortest[4])));
  expect(figureOf(row, 'nodes')).toEqual({ mean });
});

it('marks the measures as lower bounds when no run finishes, and leaves them out of the CSV', () => {
  const row = compare(trialOf({ budget: 10, runs: 2 }), stopped);
  expect(row).toMatchObject({ solution: null, nodes: { mean: 10, sd: 0 }, lowerBound: true });
  expect(csvRow(row).join()).toMatch(/,forward-checking,2,0,0,2,0,,,,,,,,10,[\d.]+,0$/);
});

it('counts a proof of impossibility as a finished run', () => {
  let time = 0;
  const trial = trialOf({ puzzle: noSolution.puzzle, order: 'reading', runs: 2 });
  const row = compare(trial, () => (time += 0.5));
  const fields = csvRow(row).map(String);
  expect(Object.fromEntries(csvHeader().map((key, at) => [key, fields[at]]))).toMatchObject({
    solved: '0',
    impossible: '2',
    nodes_mean: '158',
    backtracks_sd: '0',
    ms_mean: '0.5',
  });
});

it('can be abandoned in the middle of a run, which then counts as cancelled', () => {
  const [first] = comparing(trialOf({ ...setupOf(trap.puzzle, 'backtracking'), runs: 3 }), stopped);
  expect(outcomeText(first)).toBe('3 cancelled');
});

it('makes a slow run once if every run would be the same', () => {
  const slices = (rest: Partial<Trial>) => {
    let time = 0;
    return [...comparing(trialOf(rest), () => (time += 100))];
  };
  expect(slices({ order: 'reading' })).toMatchObject([
    { runs: 8, solved: 8, cancelled: 0, nodes: { mean: 76, sd: 0 } },
  ]);
  expect(slices({ order: 'random', budget: 50 })).toHaveLength(8);
  expect(slices({ order: 'reading', algorithm: 'annealing', budget: 50 })).toHaveLength(8);
});

it('refuses repeated clues', () => {
  expect(() => compare(trialOf({ puzzle: '11'.padEnd(81, '.') }), stopped)).toThrow(
    saying('repeat'),
  );
});

it('pools trials as if their finished runs were one sample', () => {
  const rows = [{ seed: 1 }, { seed: 2 }, { budget: 10 }].map((rest) =>
    compare(trialOf(rest), stopped),
  );
  expect(overall(rows)).toMatchObject({
    runs: 24,
    solved: 16,
    cutOff: 8,
    nodes: spreadOf([...nodesOf(1), ...nodesOf(2)]),
    atLeast: { nodes: spreadOf([...nodesOf(1), ...nodesOf(2), ...Array(8).fill(10)]).mean },
    lowerBound: false,
  });
  expect(overall(rows.slice(2))).toMatchObject({ nodes: { mean: 10 }, lowerBound: true });
});
