import { expect, it } from 'vitest';
import { SAMPLES } from '../../../src-shared/lab/samples.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { paragraph } from '../../../src-shared/text/index.ts';
import { firstPuzzles } from './first-puzzles.ts';

const { puzzle } = SAMPLES.firstSteps;
const read = (...lines: string[]) => firstPuzzles('set.txt', Buffer.from(lines.join('\n')));

it('takes a whole file of up to 1,000 puzzles with no remark', async () => {
  const puzzles = Array<string>(1000).fill(puzzle);
  expect(await read(...puzzles)).toEqual({ name: 'set.txt', puzzles, remarks: [] });
});

it('says so when it stops short', async () => {
  const { puzzles, remarks } = await read(...Array<string>(1001).fill(puzzle));
  expect(puzzles).toHaveLength(1000);
  expect(paragraph(remarks)).toBe('The Lab takes the first 1,000 puzzles of set.txt.');
});

it('names a bad line, and takes the rest', async () => {
  const { puzzles, remarks } = await read(puzzle, puzzle.slice(1), puzzle);
  expect(puzzles).toHaveLength(2);
  expect(paragraph(remarks)).toMatch(/^Skipped 1 entry of \w+\.txt\. Line 2/);
});

it('refuses a file with no puzzle, by name', async () => {
  await expect(read('A shopping list')).rejects.toThrow(saying(/^set\.txt: ./));
});
