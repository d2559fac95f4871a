import { expect, test } from 'vitest';
import { gridOf } from '../puzzle/grid.ts';
import { SAMPLES } from '../testing/samples.ts';
import type { Reading, PackedPuzzles } from './reading.ts';
import { LineSplitter } from './line-splitter.ts';
import { readPuzzles } from './read.ts';

// Four bytes are packed at a time, and the last word overlaps the one before.
test.each([0, 1, 2, 3, 41, 76, 77, 79, 80])(
  'only a digit or a dot at place %i leaves a line bare',
  async (place) => {
    const packed: Record<number, string> = {};
    const wanted: Record<number, string> = {};
    for (let byte = 0; byte < 256; byte++) {
      const line = Buffer.from(`${SAMPLES.hard.givens}\n`).fill(byte, place, place + 1);
      const output: (Reading | PackedPuzzles)[] = [];
      await new LineSplitter(output).push(line);
      if (output[0]?.kind === 'packed') packed[byte] = output[0].cells.join('');
      if (/[\d.]/.test(String.fromCharCode(byte)))
        wanted[byte] = gridOf(line.toString().slice(0, 81)).join('');
    }
    expect(packed).toEqual(wanted);
  },
);

test('the lines after a bare one know of it, though their reader loads only then', async () => {
  const { givens, solution } = SAMPLES.hard;
  const kindsIn = async (text: string): Promise<string[]> =>
    (await readPuzzles(text)).map(({ kind }) => kind);
  expect(await kindsIn(`${givens}\nSolution: ${solution}\n`)).toEqual(['puzzle']);
  // A number is a count of puzzles only above them all.
  expect(await kindsIn(`530070\n${givens}\n`)).toEqual(['puzzle']);
  expect(await kindsIn(`${givens}\n530070\n`)).toEqual(['puzzle', 'problem']);
});
