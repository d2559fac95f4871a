import { describe, expect, test } from 'vitest';
import { SAMPLES } from '../../testing/samples.ts';
import { readPuzzles } from '../read.ts';
import { joinedBy, LINE_LAYOUTS } from '../testing/layouts.ts';
import { nearMissOf, read, readOne } from '../testing/read-back.ts';

const EASY = SAMPLES.easy.givens;
const { givens: HARD, solution: SOLVED } = SAMPLES.hard;

describe.each(Object.entries(LINE_LAYOUTS))('a line with %s', (_, layOut) => {
  test('gives the puzzle, alone or among others', async () => {
    expect(await read(layOut(HARD))).toEqual([HARD]);
    expect(await read(['My 2 puzzles', layOut(EASY), '', layOut(HARD)])).toEqual([EASY, HARD]);
  });

  test.each([HARD.slice(1), `7${HARD}`])(
    'is never read with a cell lost or gained',
    async (wrong) => {
      const found = await readPuzzles([layOut(EASY), layOut(wrong), layOut(HARD)].join('\n'));
      expect(found).toMatchObject([
        { kind: 'puzzle' },
        { kind: 'problem', line: 2 },
        { kind: 'puzzle' },
      ]);
    },
  );
});

describe('a list', () => {
  test.each([
    '1000',
    '# 20 of 2024-01-02',
    'Easy (1.2 to 2.3)',
    '-'.repeat(81),
    '='.repeat(80),
    '2024-01-02 18:32:07',
    'a3f9'.repeat(16),
    `# ${HARD}`,
    'See https://example.org/?s=sudoku',
    '[Easy]',
    '1.',
    '12/25/24',
    'SE 7.2',
    'ED=7.1/1.2/1.2',
    'r1c2<>5',
    '240 43 20 3',
    'From https://example.org/1234567890123456789012',
  ])('takes %s for a heading', async (heading) => {
    expect(await read([heading, EASY, heading, HARD])).toEqual([EASY, HARD]);
  });

  test.each([80, 82, 60, 30, 12, 162])('names a line of %i cells', async (count) => {
    const wrong = (HARD + EASY).slice(0, count);
    expect(await read([EASY, wrong, HARD])).toEqual([
      EASY,
      `Line 2 has ${count} cells; a puzzle needs 81.`,
      HARD,
    ]);
  });

  test('takes a number for the count above the puzzles, and for a bad line among them', async () => {
    expect(await read(['', '# Mine', '49151', EASY, '49151', HARD])).toEqual([
      EASY,
      expect.stringContaining('Line 5 has 5 cells'),
      HARD,
    ]);
  });

  test('offers a near miss to mend', async () => {
    expect(await nearMissOf(HARD.slice(0, 80))).toBe(`${HARD.slice(0, 80)}.`);
  });

  test('names a stray sign', async () => {
    expect(await read(`${HARD.slice(0, 11)}l${HARD.slice(12)}`)).toEqual([
      expect.stringContaining('Row 2, column 3 holds "l" (line 1)'),
    ]);
  });

  test('does not let a rating make up for a missing cell', async () => {
    expect(await read(`${HARD.slice(1)} 3`)).toEqual([expect.stringContaining('80 cells')]);
  });

  test('does not take 27 clues by row, column and digit for 81 cells', async () => {
    const clues = [...EASY].flatMap((digit, cell) =>
      digit === '.' ? [] : [cell.toString(9).padStart(2, '0') + digit],
    );
    expect(await read(clues.slice(0, 27).join(' '))).toEqual([
      expect.stringContaining('lists clues'),
    ]);
  });

  test('may hold 81 groups of candidates', async () => {
    const puzzle = await readOne([...HARD].join(' ').replaceAll('.', '1289'));
    expect([puzzle.givens[0], puzzle.notes?.[1]]).toEqual([4, 0b110000011]);
  });

  test('may have many puzzles on a line', async () => {
    expect(await read(Array(9).fill(HARD).join(','))).toEqual(Array(9).fill(HARD));
  });

  test.each([
    [4, '1..4..1..3..4..2'],
    [4, '1004001001004001;1234341221434321'],
    [6, '1.3..6'.repeat(6)],
    [16, '1.ABC..F..3..G.9'.repeat(16)],
  ])('may have a side of %i', async (size, line) => {
    expect(await read(line)).toEqual([line.slice(0, size * size).replaceAll('0', '.')]);
  });

  test('keeps a remark as the name', async () => {
    expect((await readOne(`${HARD} # Tuesday’s <b>best</b>`)).name).toBe('Tuesday’s <b>best</b>');
  });

  test('keeps bare lines apart, even a puzzle and its solution', async () => {
    expect(await read([HARD, SOLVED])).toEqual([HARD, SOLVED]);
    expect(await read([`Puzzle: ${HARD}`, `Solution: ${SOLVED}`])).toEqual([HARD]);
  });
});

describe('a data set', () => {
  test.each([',', ';', '\t', ' ', ':', '","'])(
    'pairs a puzzle with its solution across %j',
    async (separator) => {
      for (const fields of [
        [HARD, SOLVED],
        ['7', SOLVED, HARD, '2.5'],
      ]) {
        const puzzle = await readOne(fields.join(separator));
        expect([puzzle.givens.join(''), puzzle.solution?.join('')]).toEqual([
          HARD.replaceAll('.', '0'),
          SOLVED,
        ]);
      }
    },
  );

  test('reads a column a cell', async () => {
    const header = Array.from({ length: 162 }, (_, column) => column).join(',');
    expect(await read([header, [...HARD.replaceAll('.', '0'), ...SOLVED].join(',')])).toEqual([
      HARD,
    ]);
  });

  test('takes the first of 82 columns for an index only if the header says so', async () => {
    const header = Array.from({ length: 81 }, (_, column) => `c${column}`).join();
    const cells = [...HARD.replaceAll('.', '0')].join();
    expect(await read([`id,${header}`, `1,${cells}`])).toEqual([HARD]);
    expect(await read([header, cells, `1,${cells}`])).toEqual([
      HARD,
      expect.stringContaining('82 cells'),
    ]);
  });

  test('takes a full grid that does not fit for a puzzle, unless the header calls it a solution', async () => {
    expect(await read(`${EASY},${SOLVED}`)).toEqual([EASY, SOLVED]);
    expect(await read(['quizzes,solutions', `${EASY},${SOLVED}`])).toEqual([EASY]);
  });

  test('never passes off the solution of a damaged puzzle', async () => {
    expect(await read(`${HARD.slice(1)},${SOLVED}`)).toEqual([expect.stringContaining('80 cells')]);
    expect(await read(`${HARD.slice(0, 30)},${SOLVED}`)).toEqual([
      expect.stringContaining('30 cells'),
    ]);
    expect(await read(['puzzle,solution', `,${SOLVED}`])).toEqual([
      'Line 2 has a solution but no puzzle.',
    ]);
    expect(await read(`4.02731E+80,${SOLVED}`)).toEqual([
      expect.stringContaining('spreadsheet has rounded'),
    ]);
  });

  test('keeps a puzzle whose solution is damaged', async () => {
    expect(await read([`${HARD},${SOLVED.slice(0, 70)}`, `${HARD},4.12739E+80`])).toEqual([
      HARD,
      HARD,
    ]);
  });

  test('may end with a row of totals', async () => {
    expect(await read([`1,${HARD}`, `Total,${'1'.repeat(81)}`])).toEqual([HARD]);
  });

  test('takes the name from its column', async () => {
    const puzzle = await readOne(['level,Name,puzzle', `hard,"Smith, ""Jo""",${HARD}`]);
    expect(puzzle.name).toBe('Smith, "Jo"');
  });

  test('reads a grid that is folded inside one field', async () => {
    const folded = `"${joinedBy(HARD, '').join('\n')}"`;
    expect(await read(['puzzle', folded])).toEqual([HARD]);
  });
});
