import { describe, expect, test } from 'vitest';
import { gridOf } from '../../puzzle/grid.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { readPuzzles } from '../read.ts';
import { readInChunks } from '../testing/mutations.ts';
import { cellRows, docx, ods, odt, rtf, rtfTable, xlsx, zipped } from '../testing/office-files.ts';
import { read, readOne, summaryOf } from '../testing/read-back.ts';
import { SIX, SIXTEEN } from '../testing/variant-files.ts';

const { givens, solution } = SAMPLES.hard;
const EASY = SAMPLES.easy.givens;
const GRID = cellRows(givens);
const ROWS = givens.match(/.{9}/g) ?? [];
/** With nothing in its last row and its last column. */
const CORNER = solution.replace(/(.{8})./g, '$1.').slice(0, 72) + '.'.repeat(9);

const saying = (words: string) => [expect.stringContaining(words)];

test.each(
  Object.entries({
    'an Excel workbook': zipped(xlsx({ Sheet1: GRID })),
    'a workbook that is not compressed': zipped(xlsx({ Sheet1: GRID }), 0),
    'a range away from the corner': zipped(xlsx({ Sheet1: GRID }, { top: 30, left: 4 })),
    'a range under a title': zipped(xlsx({ Sheet1: [['Monday'], [], ...GRID] }, { left: 1 })),
    'a solution on the next sheet': zipped(xlsx({ Puzzle: GRID, Solution: cellRows(solution) })),
    'an OpenDocument sheet': zipped(ods([[], ['', 'Monday'], ...GRID.map((row) => ['', ...row])])),
    'a Word table': zipped(docx('Monday', GRID)),
    'an OpenDocument text': zipped(odt(ROWS)),
    'rich text': Buffer.from(rtf(ROWS.join('\\par\r\n'))),
    'rich text from a Mac': Buffer.from(rtf(ROWS.join('\\\n').replaceAll('...', "\\'85"))),
    'rich text in Unicode': Buffer.from(rtf(ROWS.join('\\line ').replaceAll('.', "\\u183\\'b7"))),
    'a rich-text table': Buffer.from(rtf(rtfTable(GRID))),
  }),
)('reads %s, whole or in chunks', async (_, bytes) => {
  expect(await read(bytes)).toEqual([givens]);
  expect((await readInChunks(bytes, 3)).map(summaryOf)).toEqual([givens]);
});

describe('a workbook', () => {
  test('gives its sheets in the order of their tabs, with their names', async () => {
    const book = xlsx({
      Monday: GRID,
      Sheet2: cellRows(EASY),
      Small: cellRows(SIX),
      Big: cellRows(SIXTEEN),
    });
    expect(await readPuzzles(zipped(book))).toMatchObject([
      { givens: gridOf(givens), name: 'Monday' },
      { givens: gridOf(EASY) },
      { givens: gridOf(SIX), name: 'Small' },
      { givens: gridOf(SIXTEEN), name: 'Big' },
    ]);
  });

  test.each([(rows: string[][]) => xlsx({ Sheet1: rows }), ods])(
    'may be a table, whose bad rows are named by their numbers',
    async (write) => {
      const rows = [['name', 'puzzle'], ['#1 &amp; all', givens], [], ['Short', EASY.slice(1)]];
      const [first, second] = await readPuzzles(zipped(write(rows)));
      expect(first).toMatchObject({ givens: gridOf(givens), name: '#1 & all' });
      expect(summaryOf(second)).toContain('Line 4 has 80 cells');
    },
  );

  test('says when it has rounded a puzzle', async () => {
    expect(await read(zipped(xlsx({ Sheet1: [['5.30070000600195E+80']] })))).toEqual(
      saying('rounded'),
    );
  });

  test('places a grid with empty edges by its corner or its borders, or says that it cannot', async () => {
    const sheets = { Sheet1: cellRows(CORNER) };
    expect(await read(zipped(xlsx(sheets)))).toEqual([CORNER]);
    expect(await read(zipped(xlsx(sheets, { top: 1, left: 1, isFormatted: true })))).toEqual([
      CORNER,
    ]);
    expect(await read(zipped(xlsx(sheets, { top: 3, left: 3 })))).toEqual(saying('two ways'));
  });
});

test('rich text keeps a name in its own code page', async () => {
  const text = rtf(`\\'cf\\'ed\\'e4\\par ${ROWS.join('\\par ')}`).replace('1252', '1251');
  expect((await readOne(text)).name).toBe('Пнд');
});

test.each([
  ['an archive of other files', zipped({ 'a.txt': givens }), 'unpack it'],
  ['a workbook that is cut short', zipped(xlsx({ Sheet1: GRID })).subarray(0, 150), 'cut short'],
  ['rich text that is cut short', Buffer.from(rtf(givens).slice(0, -1)), 'cut short'],
  [
    'a cell that is repeated without end',
    zipped({ 'content.xml': ods([])['content.xml'].replace('/>', ' office:value="1"/>') }),
    'once it is unpacked',
  ],
  [
    'a cell far down a sheet',
    zipped(xlsx({ Sheet1: [['1']] }, { top: 1e12 })),
    'once it is unpacked',
  ],
])('refuses %s', async (_, bytes, cause) => {
  expect(await read(bytes)).toEqual(saying(cause));
});

test('remarks beside a sheet’s grid are left out', async () => {
  const { givens } = SAMPLES.hard;
  const remarks = [[], ['', 'Fill in 1 to 9'], [], ['', 'Time', '15'], ['', '45000']];
  const rows = cellRows(givens).map((row, at) => [...row, ...(remarks.at(at) ?? [])]);
  expect(await read(zipped(xlsx({ Sheet1: rows })))).toEqual([givens]);
});
