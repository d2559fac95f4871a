import { expect, it } from 'vitest';
import { unstarted } from '../../../../src-shared/lab/compare.ts';
import { SAMPLES } from '../../../../src-shared/lab/samples.ts';
import { verbatim } from '../../../../src-shared/text/message.ts';
import { scopesOf, tableOf } from './results.ts';

const { puzzle } = SAMPLES.firstSteps;

it('offers all the puzzles, each level and each puzzle', () => {
  const entries = (['easy', 'easy', 'hard'] as const).map((level, index) => ({
    name: verbatim(['Easy 1', 'Easy 2', 'Hard 1'][index]),
    puzzle,
    level,
  }));
  expect(scopesOf(entries).map(({ name, holds }) => [name, entries.filter(holds).length])).toEqual([
    ['All 3 puzzles', 3],
    ['Easy puzzles', 2],
    ['Hard puzzles', 1],
    ['Easy 1', 1],
    ['Easy 2', 1],
    ['Hard 1', 1],
  ]);
});

it('exports which heuristics were in use', async () => {
  const entry = { name: verbatim('One'), puzzle };
  const algorithms = ['backtracking', 'heuristics'] as const;
  const [header, ...rows] = await tableOf({
    algorithms,
    heuristics: ['mrv', 'lcv'],
    runs: 1,
    order: 'reading',
    seed: '1',
    budget: 1000,
    entries: [entry],
    refused: [],
    rows: algorithms.map((algorithm) => ({ ...unstarted({ puzzle, algorithm, runs: 1 }), entry })),
  });
  expect(rows.map((row) => row[header.indexOf('heuristics')])).toEqual(['', 'mrv lcv']);
});
