import { expect, test } from 'vitest';
import { SAMPLES } from '../testing/samples.ts';
import { bands, joinedBy, rows } from './testing/layouts.ts';
import { read } from './testing/read-back.ts';

const { givens, solution } = SAMPLES.hard;
const numbers = (line: string, blank = '0') => rows(line, blank).map((row) => row.map(Number));

test.each(
  Object.entries({
    '"unsolved" for a key': { unsolved: numbers(givens), solved: numbers(solution) },
    'spaced rows': { grid: joinedBy(givens, ' ') },
    'a drawn grid': { grid: bands(joinedBy(givens, ' '), '------+------').join('\n') },
    'minus ones': numbers(givens, '-1'),
    'a mask of the givens': { board: givens, fixed: numbers(givens.replace(/\d/g, '1')) },
    'a list of solutions': { puzzles: [givens], solutions: [solution] },
  }),
)('reads one puzzle from JSON with %s', async (_, value) => {
  expect(await read(JSON.stringify(value))).toEqual([givens]);
});
