import { expect, it } from 'vitest';
import { HEURISTICS } from '../../../src-shared/lab/ids.ts';
import { heuristicsNote } from './names.ts';

it('names the heuristics that were on, only where some were off', () => {
  const algorithm = 'heuristics';
  expect(heuristicsNote([{ algorithm, heuristics: ['mrv', 'lcv'] }])).toEqual([
    'Heuristics in use: Fewest candidates and Least constraining.',
  ]);
  expect(heuristicsNote([{ algorithm, heuristics: [] }])).toEqual(['All the heuristics are off.']);
  expect(heuristicsNote([{ algorithm, heuristics: HEURISTICS }])).toEqual([]);
  expect(heuristicsNote([{ algorithm: 'backtracking', heuristics: [] }])).toEqual([]);
});
