import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../../testing/samples.ts';
import { readPuzzles } from '../read.ts';
import { bands, boxes, framed, GRID_LAYOUTS, joinedBy, rows } from '../testing/layouts.ts';
import { nearMissOf, read, readOne } from '../testing/read-back.ts';

const EASY = SAMPLES.easy.givens;
const MEDIUM = SAMPLES.medium.givens;
const HARD = SAMPLES.hard.givens;
const emptied = (line: string, isEmptied: (cell: number) => boolean) =>
  line.replace(/./g, (digit, cell: number) => (isEmptied(cell) ? '.' : digit));
const withoutRow = (row: number) => emptied(EASY, (cell) => Math.floor(cell / 9) === row);
const withoutColumn = (column: number) => emptied(EASY, (cell) => cell % 9 === column);

describe.each(Object.entries(GRID_LAYOUTS))('%s', (_, layOut) => {
  test('gives the puzzle, also with an empty row or column', async () => {
    for (const line of [HARD, withoutRow(0), withoutRow(3), withoutRow(8), withoutColumn(4)]) {
      expect(await read(layOut(line))).toEqual([line]);
    }
  });

  test('gives each of several, under titles or between empty lines', async () => {
    const lines = [EASY, MEDIUM, HARD];
    const titled = lines.flatMap((line, at) => [`Grid 0${at + 1} of 2024-03-09`, ...layOut(line)]);
    expect(await read(titled)).toEqual(lines);
    expect(await read(lines.flatMap((line) => [...layOut(line), '', '']))).toEqual(lines);
  });

  test('names a missing row, and keeps the puzzles around it', async () => {
    const lines = layOut(MEDIUM);
    const short = lines.toSpliced(
      lines.findLastIndex((text) => /[1-9１-９]/.test(text)),
      1,
    );
    const found = await read([...layOut(EASY), '', '', ...short, '', '', ...layOut(HARD)]);
    expect(found).toEqual([EASY, expect.stringMatching(/has 8 rows|two ways/), HARD]);
  });
});

describe('around a grid', () => {
  test.each([
    '9',
    '9 9',
    '50',
    '2024-03-09',
    '1.12.2020',
    '25/12/2026',
    '123456',
    '1 2 3 4 5 6 7 8 9',
    '--- 12 ---',
    '=====',
    'sep=;',
    '数独',
    'No 7',
  ])('%s is only a heading', async (heading) => {
    expect(await read([heading, ...joinedBy(HARD, ' ', '0')])).toEqual([HARD]);
  });

  test('numbers between grids are headings', async () => {
    const text = ['2', '1', ...joinedBy(EASY, ''), '2', ...joinedBy(HARD, '')];
    expect(await read(text)).toEqual([EASY, HARD]);
  });

  test('Simple Sudoku’s list of moves is left out', async () => {
    expect(await read([...joinedBy(HARD, ''), 'I0101', 'E05008', 'E06009'])).toEqual([HARD]);
  });

  test('row and column sums are left out', async () => {
    const { solution } = SAMPLES.hard;
    const summed = joinedBy(solution, ' ').map((text) => `${text} = 45`);
    expect(await read([...summed, '0 0 0 0 0 0 0 0 0', '45 '.repeat(9)])).toEqual([solution]);
  });

  test('a title or a description names the puzzle', async () => {
    expect((await readOne(['Sunday special,,,,,,,,', ...joinedBy(HARD, ',', '')])).name).toBe(
      'Sunday special',
    );
    const sdk = ['#AAnn', '#DA gentle one', '#B03-08-2006', '#LEasy', ...joinedBy(HARD, '')];
    expect((await readOne(sdk)).name).toBe('A gentle one');
  });

  test('grids may follow each other with nothing between, by the thousand', async () => {
    const many = Array.from({ length: 500 }, (_, at) => [EASY, MEDIUM, HARD][at % 3]);
    expect(await read(many.flatMap((line) => joinedBy(line, '')))).toEqual(many);
    expect(await read(many.flatMap((line) => [...bands(joinedBy(line, ' '), ''), '']))).toEqual(
      many,
    );
  });

  test('a puzzle may be folded into a column, or into three bands', async () => {
    expect(await read([...HARD])).toEqual([HARD]);
    expect(await read(HARD.match(/.{27}/g)!)).toEqual([HARD]);
  });
});

describe('a spreadsheet', () => {
  const EMPTY = ',,,,,,,,';

  test('may have margins on every side', async () => {
    const inset = joinedBy(HARD, ',', '').map((text) => `,,${text},`);
    const margin = `${EMPTY},,,`;
    expect(await read([`Title${margin}`, margin, ...inset, margin, margin])).toEqual([HARD]);
  });

  test('may part its puzzles with an empty row, though they have empty rows too', async () => {
    const lines = [withoutRow(0), HARD, withoutRow(8)];
    const text = lines.flatMap((line) => [...joinedBy(line, ',', ''), EMPTY]).slice(0, -1);
    expect(await read(text)).toEqual(lines);
  });

  test('is not guessed at where an empty row or column could be on either side', async () => {
    expect(await read([...joinedBy(withoutRow(0), ',', ''), EMPTY])).toEqual([
      expect.stringMatching(/two ways.*rows/),
    ]);
    const padded = joinedBy(withoutColumn(0), ',', '').map((text) => `${text},`);
    expect(await read(padded)).toEqual([expect.stringMatching(/two ways.*columns/)]);
  });

  test('may have a year for a title, and have lost the empty fields at the ends of its rows', async () => {
    const trimmed = joinedBy(HARD, ',', '').map((text) => text.replace(/,+$/, ''));
    expect(await read([`2024${EMPTY}`, ...trimmed])).toEqual([HARD]);
  });

  test('does not lose a stray comma in the margin', async () => {
    const lines = joinedBy(HARD, ',', '');
    expect(await read(lines.with(1, `,${lines[1]}`))).toEqual([
      'Row 2 has 10 cells (line 2); a row needs 9.',
    ]);
  });
});

describe('a near miss', () => {
  const cutShort = rows(HARD).with(3, rows(HARD)[3].slice(0, 8));

  test.each(['', ' ', ',', '\t'])(
    'names its short row, with %j between cells',
    async (separator) => {
      const text = ['Title', ...cutShort.map((row) => row.join(separator))];
      expect(await read(text)).toEqual(['Row 4 has 8 cells (line 5); a row needs 9.']);
      expect(await nearMissOf(text)).toBe(emptied(HARD, (cell) => cell === 35));
    },
  );

  test('is not evened out by a long row elsewhere', async () => {
    const text = cutShort.with(4, [...cutShort[4], '4']).map((row) => row.join(''));
    expect(await read(text)).toEqual([expect.stringContaining('Row 4 has 8 cells')]);
  });

  test('is found where spaces are blanks', async () => {
    const lines = rows(HARD, ' ').map((row) => `|${boxes(row, '', '|')}|`);
    const text = framed(lines.with(3, lines[3].replace(' ', '')), '-------------');
    expect(await read(text)).toEqual([expect.stringContaining('Row 4 has 8 cells')]);
  });

  test('is not read from rows whose spaces were squeezed', async () => {
    const squeezed = joinedBy(EASY, ' ', '').map((text) => text.replace(/ +/g, ' ').trim());
    expect(await read(squeezed)).toEqual([expect.stringContaining('Row 1 has 6 cells')]);
  });

  test.each([
    ['', ' '],
    ['\t', ''],
  ])(
    'is not read from rows trimmed at both ends, with %j between cells',
    async (separator, blank) => {
      const trimmed = joinedBy(EASY, separator, blank).map((text) => text.trim());
      expect(await read(trimmed)).toEqual([expect.stringContaining('a row needs 9')]);
    },
  );

  test.each([
    ['l', ''],
    ['l', ' '],
    ['12', ','],
    ['10', ','],
    ['five', ','],
  ])('names a stray %s', async (stray, separator) => {
    const text = rows(HARD, '0').map((row, at) =>
      (at === 1 ? row.with(2, stray) : row).join(separator),
    );
    expect(await read(text)).toEqual([expect.stringContaining(`Row 2, column 3 holds "${stray}"`)]);
  });

  test.each(['#DIV/0!', 'Infinity', '4 kg'])(
    'names a stray %s at the start of a sheet',
    async (stray) => {
      const lines = joinedBy(HARD, ',', '');
      expect(await read(lines.with(0, stray + lines[0].slice(1)))).toEqual([
        expect.stringContaining(`Row 1, column 1 holds "${stray}"`),
      ]);
    },
  );

  test('may have a row too many', async () => {
    expect(await read([...joinedBy(HARD, ''), '1........'])).toEqual([
      'The grid at line 1 has 10 rows; a puzzle needs 9.',
    ]);
  });

  test('does not shift the grids that follow with nothing between', async () => {
    const text = [...joinedBy(EASY, '').slice(1), ...joinedBy(HARD, '')];
    expect(await read(text)).toEqual([expect.stringContaining('17 rows')]);
  });

  test.each([
    [4, ['1..4', '..1.', '.3..', '4..2']],
    [4, ['4', '1 0 | 0 4', '0 0 | 1 0', '----+----', '0 3 | 0 0', '4 0 | 0 2']],
    [4, Array(9).fill(['1,,,4', ',,1,', ',3,,', '4,,,2']).flat()],
    [6, Array(6).fill('1 . 3 . . 6')],
    [16, Array(16).fill('1 0 12 0 0 16 0 0 3 0 0 11 0 0 0 9')],
    [16, Array(16).fill('1.ABC..F..3..G.9')],
  ])('is none if the puzzle has a side of %i', async (size, lines) => {
    const grids = Array(Math.floor(lines.length / size)).fill(
      expect.stringMatching(`^[\\w.]{${size * size}}$`),
    );
    expect(await read(lines)).toEqual(grids);
  });
});

describe('a solution', () => {
  const { givens, solution } = SAMPLES.hard;

  test.each(['', 'Solution:', '# Answer to puzzle 1'])(
    'belongs to the grid above, after %j',
    async (between) => {
      const puzzle = await readOne([...joinedBy(givens, ''), between, ...joinedBy(solution, '')]);
      expect(puzzle.solution?.join('')).toBe(solution);
    },
  );

  test('is a puzzle of its own if it does not fit, or has its own title', async () => {
    expect(await read([...joinedBy(EASY, ''), '', ...joinedBy(solution, '')])).toEqual([
      EASY,
      solution,
    ]);
    const titled = await readPuzzles(
      ['Grid 1', ...joinedBy(givens, ''), 'Grid 2', ...joinedBy(solution, '')].join('\n'),
    );
    expect(titled).toMatchObject([
      { name: 'Grid 1', line: 2 },
      { name: 'Grid 2', line: 12 },
    ]);
  });
});

describe('grids side by side', () => {
  const abreast = (left: string[], gutter: string, right: string[]) =>
    left.map((text, at) => text + gutter + right[at]);
  const boxed = (line: string) =>
    framed(
      rows(line).map((row) => `| ${boxes(row, ' ', ' | ')} |`),
      '+-------+-------+-------+',
    );

  test('are read from left to right, then down', async () => {
    const tier = abreast(boxed(EASY), '   ', boxed(HARD));
    expect(await read([...tier, ...tier])).toEqual([EASY, HARD, EASY, HARD]);
  });

  test.each([
    ['', ' '],
    [' ', '    '],
    [' ', ' -> '],
    [',', ',,'],
  ])('may be a puzzle and its solution, with %j and %j', async (inside, gutter) => {
    const lines = abreast(joinedBy(HARD, inside), gutter, joinedBy(SAMPLES.hard.solution, inside));
    expect(await read(lines)).toEqual([HARD]);
    expect(await read(lines.with(3, lines[3].slice(2)))).toEqual([
      expect.stringContaining('cells'),
    ]);
  });
});

describe('a solution', () => {
  const [puzzle, solved] = [HARD, SAMPLES.hard.solution].map((line) => joinedBy(line, ' '));

  test.each(['Sample Output 1', 'Time: 0.03 s'])('may follow %s', async (heading) => {
    expect(await read(['Unsolved 1', ...puzzle, heading, ...solved])).toEqual([HARD]);
  });

  test('may stand at the end of the sheet', async () => {
    const sheet = ['No. 1', ...puzzle, 'No. 2', ...joinedBy(EASY, ' '), 'Answer 1', ...solved];
    expect(await read(sheet)).toEqual([HARD, EASY]);
  });
});

test.each(['3\n3\n9', 'V1,V2,V3,V4,V5,V6,V7,V8,V9', '640x480:24 JPG'])(
  '%j above a grid is no row',
  async (heading) => {
    expect(await read([heading, ...joinedBy(HARD, ',', '0')])).toEqual([HARD]);
  },
);
