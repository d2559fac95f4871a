import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gridOf } from '../puzzle/grid.ts';
import { SAMPLES } from '../testing/samples.ts';
import { t } from '../text/index.ts';
import { cleanName } from './names.ts';
import { readPuzzles } from './read.ts';
import type { ParsedPuzzle, ReadPuzzle } from './reading.ts';
import { positions } from './testing/positions.ts';
import { extrasOf, lossesIn } from './losses.ts';
import { FORMAT_IDS, writePuzzles, WRITERS } from './write.ts';

const givens = gridOf(SAMPLES.hard.givens);
const solution = gridOf(SAMPLES.hard.solution);

describe.each(FORMAT_IDS)('%s', (format) => {
  const { holdsMany, keepsProgress, keepsNotes } = WRITERS[format];

  test('reads back with all that it claims to keep', async () => {
    const files = fc.array(positions, { minLength: 1, maxLength: holdsMany ? 4 : 1 });
    const readsBack = async (written: ParsedPuzzle[]) => {
      const found = (await readPuzzles(writePuzzles(format, written))) as ReadPuzzle[];
      expect(found.map((one) => one.givens ?? one)).toEqual(written.map((one) => one.givens));
      written.forEach(({ placed, notes }, at) => {
        expect(found[at].placed).toEqual(keepsProgress ? placed : undefined);
        // Formats of candidates fill in the cells that have no notes.
        const noted = found[at].notes?.map((mask, cell) => (notes?.[cell] ? mask : 0));
        if (notes || !found[at].notesAreCandidates)
          expect(noted).toEqual(keepsNotes ? notes : undefined);
      });
    };
    await fc.assert(fc.asyncProperty(files, readsBack), { seed: 6, numRuns: 60 });
  });
});

test.each(['csv-table', 'sdk', 'opensudoku', 'ipuz', 'records'] as const)(
  '%s keeps a name as text',
  async (format) => {
    const keepsName = async ({ name }: ParsedPuzzle) => {
      const [found] = await readPuzzles(writePuzzles(format, [{ givens, name }]));
      expect((found as ReadPuzzle).name).toBe(cleanName(name));
    };
    await fc.assert(fc.asyncProperty(positions, keepsName), { seed: 6, numRuns: 60 });
  },
);

test('a table gives a spreadsheet no formula to run and no number to round', () => {
  const text = writePuzzles('csv-table', [
    { givens, solution, name: '=HYPERLINK("x")' },
    { givens: solution, name: '@A1' },
  ]);
  expect(text.split('\n').slice(1, 3)).toEqual([
    `${SAMPLES.hard.givens},'${SAMPLES.hard.solution},"'=HYPERLINK(""x"")"`,
    `'${SAMPLES.hard.solution},,'@A1`,
  ]);
});

test('a warning names what a format would drop, and only that', () => {
  const notes = new Uint16Array(81).fill(3, 1, 2);
  const placed = new Uint8Array(81).fill(5, 5, 6);
  const lossIn = (writer, position) =>
    lossesIn(writer, extrasOf(position)).map((loss) => t(loss))[0];
  expect(lossIn(WRITERS.line, { givens })).toBeUndefined();
  expect(lossIn(WRITERS.line, { givens, placed, notes })).toBe(
    'This format leaves out your digits and your notes.',
  );
  expect(lossIn(WRITERS.ipuz, { givens, placed, notes })).toBe(
    'This format leaves out your notes.',
  );
  expect(lossIn(WRITERS.sdk, { givens, placed, notes })).toBeUndefined();
  expect(lossIn(WRITERS.sdm, { givens, name: 'Monday' })).toMatch(/leaves out.*names/);
});

test.each(FORMAT_IDS)('%s keeps a name if and only if it claims to', async (format) => {
  const [found] = await readPuzzles(writePuzzles(format, [{ givens, name: 'Monday' }]));
  expect((found as ReadPuzzle).name).toBe(WRITERS[format].keepsNames ? 'Monday' : undefined);
});

test('what `nonet rate` adds to a line is not the name of its puzzle', async () => {
  const lines = ['hard\t2.6\tnaked-pair', 'multiple\t-\t-', 'Monday'];
  const found = await readPuzzles(lines.map((end) => `${SAMPLES.hard.givens}\t${end}`).join('\n'));
  expect(found.map((one) => (one as ReadPuzzle).name)).toEqual([undefined, undefined, 'Monday']);
});
