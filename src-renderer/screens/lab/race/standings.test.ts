import { expect, it } from 'vitest';
import type { SearchStatus } from '../../../../src-shared/lab/search.ts';
import { standingOf } from './standings.ts';

function standings(...runners: [SearchStatus, number][]) {
  const field = runners.map(([status, step]) => ({ status, step }));
  return field.map((runner) => standingOf(runner, field));
}

it('places the finished by steps, and shares a place between equals', () => {
  expect(standings(['solved', 90], ['solved', 50], ['solved', 50], ['running', 99])).toEqual([
    '3rd: solved',
    'Joint 1st: solved',
    'Joint 1st: solved',
    'Searching',
  ]);
});

it('counts a proof as a finish, and gives no place to a run that was cut off', () => {
  expect(standings(['budget', 10], ['impossible', 40])).toEqual([
    'Budget spent',
    '1st: proved impossible',
  ]);
});
