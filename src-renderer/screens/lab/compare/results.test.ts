import { expect, it } from 'vitest';
import { SAMPLES } from '../../../../src-shared/lab/samples.ts';
import { verbatim } from '../../../../src-shared/text/message.ts';
import { scopesOf } from './results.ts';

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
