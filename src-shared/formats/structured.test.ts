import { describe, expect, test } from 'vitest';
import { maskOf } from '../puzzle/candidates.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { SAMPLES } from '../testing/samples.ts';
import { inGroups } from './lists.ts';
import { joinedBy } from './testing/layouts.ts';
import { nearMissOf, read, readOne } from './testing/read-back.ts';

const EASY = SAMPLES.easy.givens;
const { givens: HARD, solution: SOLVED } = SAMPLES.hard;
const numbers = (line: string) => inGroups([...gridOf(line)], 9);
const saying = (words: string) => [expect.stringContaining(words)];

describe('OpenSudoku', () => {
  const file = (...games: string[]) => [
    '<opensudoku>',
    ...games.map((data) => `<game data='${data}' />`),
    '</opensudoku>',
  ];
  const saved = (version: number, note: string, none: string) =>
    `version: ${version}\n${[...gridOf(HARD)]
      .map((digit, cell) =>
        cell === 1 ? `1|${none}|1|` : `${digit}|${cell === 5 ? note : none}|${digit ? 0 : 1}|`,
      )
      .join('')}`;

  test('names a bad game by its line, and reads the rest', async () => {
    expect(await read(file(EASY, HARD.slice(1), HARD))).toEqual([
      EASY,
      ...saying('Line 3 has 80 cells'),
      HARD,
    ]);
  });

  test.each([
    [1, '8,9,', '-'],
    [3, '384', '0'],
  ])('has progress and notes in data version %i', async (version, note, none) => {
    const puzzle = await readOne(file(saved(version, note, none)));
    expect([gridStringOf(puzzle.givens), puzzle.placed?.[1], puzzle.notes?.[5]]).toEqual([
      HARD,
      1,
      maskOf([8, 9]),
    ]);
  });

  test('says what is damaged', async () => {
    expect(await read(file(saved(3, '512', '0')))).toEqual(saying('damaged'));
    expect(await read(file(saved(3, '0', '0').slice(0, -6)))).toEqual(saying('data for 80 cells'));
    expect(await read(file(EASY, HARD).join('\n').slice(0, -30))).toEqual([
      EASY,
      ...saying('cut short'),
    ]);
  });

  test('skips a game in a comment', async () => {
    expect(await read(file(HARD).toSpliced(1, 0, `<!-- <game data="${EASY}"/> -->`))).toEqual([
      HARD,
    ]);
  });
});

describe('ipuz', () => {
  const file = (fields: object) =>
    JSON.stringify(
      {
        version: 'http://ipuz.org/v2',
        kind: ['http://ipuz.org/sudoku#1'],
        puzzle: numbers(HARD),
        ...fields,
      },
      null,
      1,
    );

  test('takes every spelling of a cell, the wrapper, progress and the solution', async () => {
    const puzzle = (numbers(HARD) as unknown[][]).with(0, [
      '4',
      null,
      { given: 2 },
      { given: '7' },
      3,
      {},
      '0',
      0,
      '',
    ]);
    const found = await readOne(
      `ipuz(${file({ puzzle, saved: numbers(`41${HARD.slice(2)}`), solution: numbers(SOLVED) })});`,
    );
    expect([gridStringOf(found.givens), found.placed?.[1], found.solution]).toEqual([
      HARD,
      1,
      gridOf(SOLVED),
    ]);
  });

  test.each([
    [{ kind: ['http://ipuz.org/crossword#1'] }, 'a crossword'],
    [{ kind: ['http://ipuz.org/sudoku/killersudoku#1'] }, 'killersudoku'],
    [{ cages: [{}] }, 'cages'],
    [{ zones: [{}] }, 'zones'],
    [{ puzzle: Array(4).fill([1, 0, 0, 7]) }, '4×4'],
    [{ puzzle: numbers(HARD).with(3, [1]) }, 'Row 4 has 1 cell'],
    [{ puzzle: numbers(HARD).with(0, [10, 0, 0, 0, 0, 0, 0, 0, 0]) }, '"10"'],
    [{ puzzle: 7 }, 'no "puzzle"'],
  ])('refuses %# by name', async (fields, cause) => {
    expect(await read(file(fields))).toEqual(saying(cause));
  });

  test('never falls back to reading a damaged variant as text', async () => {
    expect(await read(file({ cages: [{}] }).slice(0, -5))).toEqual(saying('damaged'));
    expect(await read(`${file({ cages: [{}] })} x`)).toEqual(saying('damaged'));
  });
});

describe('other JSON', () => {
  test.each([
    [numbers(HARD)],
    [numbers(HARD).flat()],
    [joinedBy(HARD, '')],
    [[HARD, SOLVED]],
    [{ id: 7, mission: HARD, solution: SOLVED }],
    [{ boards: [{ solution: numbers(SOLVED), value: numbers(HARD), difficulty: 'Hard' }] }],
    [{ data: { hints: [12, 40, 3, 77, 9], puzzle: joinedBy(HARD, '').join('\n') } }],
  ])('gives the puzzle in shape %#', async (value) => {
    expect(await read(JSON.stringify(value))).toEqual([HARD]);
    expect(await read(JSON.stringify(value, null, 2))).toEqual([HARD]);
  });

  test('takes an attempt for progress', async () => {
    const puzzle = await readOne(JSON.stringify({ puzzle: HARD, attempt: `41${HARD.slice(2)}` }));
    expect(puzzle.placed?.[1]).toBe(1);
  });

  test('names a short row, and a variant', async () => {
    expect(await read(JSON.stringify(numbers(HARD).with(3, [5, 0, 0, 0, 0, 2, 0, 0])))).toEqual(
      saying('Row 4 has 8 cells'),
    );
    expect(await read(JSON.stringify({ grid: HARD, cages: [[1, 2]] }))).toEqual(saying('cages'));
  });
});

describe('a share link', () => {
  const EXCHANGE = 'https://sudokuexchange.com/play/?d=2&s=';
  const WIKI = 'https://www.sudokuwiki.org/sudoku.htm?bd=';

  test('from Sudoku Exchange packs a digit with the blanks after it', async () => {
    // E is place 14: a 4 and one blank. x is 59: a 9 and five blanks. o is 50: six blanks.
    const line = `4.9${'.'.repeat(77)}1`;
    expect(await read(`${EXCHANGE}Ex${'o'.repeat(12)}1`)).toEqual([line]);
    expect(await nearMissOf(`${EXCHANGE}Ex${'o'.repeat(12)}`)).toBe(`${line.slice(0, 80)}.`);
  });

  test('from SudokuWiki packs givens, placed digits and candidates', async () => {
    const puzzle = await readOne(`Look: ${WIKI}S9B040a0l${'00'.repeat(78)}`);
    expect([puzzle.givens[0], puzzle.placed?.[1], puzzle.notes?.[2]]).toEqual([
      4,
      1,
      maskOf([1, 2]),
    ]);
  });

  test.each([
    [`${WIKI}X9B${'00'.repeat(81)}`, '"X9B"'],
    [`https://www.sudokuwiki.org/killersudoku.htm?bd=${HARD}`, 'damaged'],
    ['https://f-puzzles.com/?load=N4IgzglgXgpiBcBOA', 'damaged'],
    [`${WIKI}S9B0401`, 'cut short'],
    [`${WIKI}S9B${'zz'.repeat(81)}`, 'damaged'],
  ])('%# is refused', async (link, cause) => {
    expect(await read(link)).toEqual(saying(cause));
  });
});
