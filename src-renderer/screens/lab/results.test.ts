import { expect, it } from 'vitest';
import { SAMPLES } from '../../../src-shared/lab/samples.ts';
import { scopesOf } from './results.ts';

const { puzzle } = SAMPLES.firstSteps;

it('offers all the puzzles, each level and each puzzle', () => {
  const entries = ['Easy 1', 'Easy 2', 'Hard 1'].map((name) => ({
    name,
    puzzle,
    group: name.slice(0, 4),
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
