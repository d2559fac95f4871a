import { describe, expect, test } from 'vitest';
import { digitsOf } from '../puzzle/candidates.ts';
import { gridOf } from '../puzzle/grid.ts';
import { SAMPLES } from '../testing/samples.ts';
import { LIMITS } from './limits.ts';
import { readPuzzles, streamPuzzles } from './read.ts';
import { everydayTexts } from './testing/everyday-texts.ts';
import { cellRows } from './testing/office-files.ts';
import { read, readOne } from './testing/read-back.ts';

const { givens, solution } = SAMPLES.hard;
const EASY = SAMPLES.easy.givens;
const ROWS = givens.match(/.{9}/g) ?? [];
const BLANK = givens.indexOf('.');

const saying = (words: string) => expect.stringContaining(words);

test.each(Object.entries(everydayTexts(givens)))('reads %s', async (_, text) => {
  expect(await read(text)).toEqual([givens]);
});

describe('nothing is dropped in silence:', () => {
  test.each([
    [['name,puzzle', `#1 Monday,${givens}`], '#1 Monday'],
    [['Titel;Rätsel', `# eins;${givens}`], '# eins'],
    [['name\tpuzzle', `% done\t${givens}`], '% done'],
    [['#,name,puzzle', `1,Total,${givens}`], 'Total'],
    [['name,puzzle', `Total,${givens}`], 'Total'],
    [['# #1 Monday *', ...ROWS], '#1 Monday *'],
    [[`#12 Monday ${givens}`], '#12 Monday'],
    [['name,puzzle', '"two', '', `""lines""",${givens}`], 'two "lines"'],
    [['puzzle,name', `${givens},"two`, 'lines"'], 'two lines'],
  ])('the row of %j', async (lines, name) => {
    expect(await readOne(lines)).toMatchObject({ givens: gridOf(givens), name });
  });

  test('but a puzzle may be commented out', async () => {
    expect(await read([`#${EASY}`, `# ${EASY}`, `// ${EASY},${solution}`, givens])).toEqual([
      givens,
    ]);
  });

  test('the rows after a quote that never closes', async () => {
    expect(await read(['name,puzzle', `"a,${givens}`, `b,${EASY}`])).toEqual([givens, EASY]);
  });

  test('a row of a table whose puzzle is unreadable', async () => {
    const rows = [`#1,${givens.slice(0, 50)}`, 'b,12-not-ready-yet', 'Easy ones,', `c,${EASY}`];
    expect(await read(['name,puzzle', ...rows])).toEqual([
      saying('50 cells'),
      saying('line 3'),
      saying('line 4'),
      EASY,
    ]);
  });

  test.each(['', '53..7', 'N/A', '#REF!'])('a row whose puzzle is %j', async (field) => {
    for (const header of ['name,puzzle', 'id,puzzle', '']) {
      const lines = [header, `#1,${givens}`, `#2,${field}`, `3,${field}`, `#4,${EASY}`];
      expect(await read(lines)).toEqual([givens, saying('line 3'), saying('line 4'), EASY]);
    }
  });

  test('but remarks, totals and empty rows are no bad rows', async () => {
    const lines = ['name,puzzle', `a,${givens}`, 'Source: my notebook,', ',', 'Total,1'];
    expect(await read(lines)).toEqual([givens]);
  });

  test('a numbered row with a Solo id', async () => {
    const [puzzle] = await readPuzzles('#1,2x2:1b4b1b3b4b2');
    expect(puzzle).toMatchObject({ givens: gridOf('1..4..1..3..4..2') });
  });

  test.each(['r1c2<>5', 'Eliminations: r1c23<>5', '-5r1c2'])('%s under a line', async (list) => {
    const open = '9'.padEnd(81, '.');
    const found = await readPuzzles([open, list, EASY, open, list].join('\n'));
    const left = found.map((one) => one.kind === 'puzzle' && one.notes && digitsOf(one.notes[1]));
    expect(left).toEqual([[1, 2, 3, 4, 6, 7, 8], undefined, [1, 2, 3, 4, 6, 7, 8]]);
  });

  test('eliminations that are typed after their puzzle was answered', async () => {
    const chunks = [`${givens}\n`, 'r1c2<>5\n'].map((line) => Buffer.from(line));
    const kinds = [];
    for await (const batch of streamPuzzles(chunks)) kinds.push(batch.map(({ kind }) => kind));
    expect(kinds).toEqual([['packed'], ['problem']]);
  });

  test('a puzzle cut short, in a JSON list or under a key', async () => {
    for (const all of [[givens, '53..7', EASY], { a: givens, b: '53..7', c: EASY }]) {
      expect(await read(JSON.stringify(all))).toEqual([givens, saying('no grid'), EASY]);
    }
  });

  test('a variant that a column names', async () => {
    expect((await readOne(['puzzle,variant', `${givens},X`])).rules).toEqual({
      size: 9,
      diagonals: true,
    });
  });

  test('a bad record under a key', async () => {
    const records = { a: { grid: givens }, b: { grid: '12' } };
    expect(await read(JSON.stringify(records))).toEqual([givens, saying('no grid')]);
  });

  test('a line with letters for digits', async () => {
    const misread = givens.replaceAll('.', 'o').replaceAll('1', 'l');
    expect(await read([EASY, misread])).toEqual([EASY, saying('"l" (line 2)')]);
  });

  test.each([
    ['"12..5"', 'no grid'],
    ['null', 'no grid'],
    ['[1, 2]', 'no grid'],
    [`"${givens.slice(1)}"`, '80 cells'],
    [solution, 'as a number'],
  ])('a JSON record whose puzzle is %s', async (value, cause) => {
    const [good, bad] = [`{"puzzle": "${EASY}"}`, `{"puzzle": ${value}}`];
    for (const lines of [
      ['{"all": [', `${good},`, bad, ']}'],
      [good, '', bad],
    ]) {
      const found = await read(lines);
      expect(found).toEqual([EASY, saying(cause)]);
      expect(found[1]).toMatch(/line 3/i);
    }
  });

  test.each(['1,2,3,4,5,6,7,8,9', '0,1,2,3,4,5,6,7,8'])(
    'a row that %s would stand in for',
    async (header) => {
      const rows = cellRows(givens).map((row) => row.join());
      expect(await read([header, ...rows])).toEqual([givens]);
      expect(await read([header, ...rows.toSpliced(4, 1)])).toEqual([saying('has 8 rows')]);
    },
  );

  test('a column that the row numbers would stand in for', async () => {
    const rows = cellRows(givens).map((row, at) => [at + 1, ...row.slice(1)].join());
    expect(await read(rows)).toEqual([saying('has 8 cells')]);
  });

  test('the eliminations after a grid', async () => {
    const [row, column] = [Math.floor(BLANK / 9) + 1, (BLANK % 9) + 1];
    const left = async (lines: string[]) => digitsOf((await readOne(lines)).notes?.[BLANK] ?? 0);
    const digit = Number(solution[BLANK]);
    const others = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((other) => other !== digit);
    const codes = others.map((other) => `${other}${row}${column}`).join(' ');
    const named = `r${row}c${column}<>${others.join('')}`;
    for (const lines of [
      [`${givens}:${codes}`],
      [`${givens} ${codes}`],
      [`${givens} ${named}`],
      [...ROWS, named],
      [...ROWS, codes],
    ]) {
      expect(await left(lines)).toEqual([digit]);
    }
    expect((await readOne(`${givens} ${digit}${row}${column}`)).notes).toBeUndefined();
  });

  test.each([
    [{ meta: { variant: 'diagonal' } }, { diagonals: true }],
    [{ variant: { name: 'Windoku' } }, { windows: true }],
    [{ options: { diagonal: 1 } }, { diagonals: true }],
    [{ constraints: ['diagonal'] }, { diagonals: true }],
    [
      { constraints: { cages: [{ sum: 3, cells: [0, 1] }] } },
      { cages: [{ sum: 3, cells: [0, 1] }] },
    ],
  ])('the rules that %j names', async (fields, rules) => {
    const puzzle = await readOne(JSON.stringify({ ...fields, puzzle: givens }));
    expect(puzzle.rules).toEqual({ size: 9, ...rules });
  });

  test.each([
    [{ constraint: 'antiknight' }, 'antiknight'],
    [{ antiKing: 1 }, 'antiKing'],
    [{ constraints: { entropy: true } }, 'entropy'],
    [{ constraints: [{ type: 'thermo' }] }, 'thermo'],
    [{ settings: { nonConsecutive: true } }, 'nonConsecutive'],
  ])('the rule of %j, which Nonet lacks', async (fields, rule) => {
    expect(await read(JSON.stringify({ ...fields, puzzle: givens }))).toEqual([
      saying(`"${rule}"`),
    ]);
  });
});

test('halves of different puzzles are not joined, and a bare line keeps its 82nd cell', async () => {
  const lines = [solution.slice(0, 50), SAMPLES.easy.solution.slice(0, 31), `${givens}.`];
  expect(await read(lines)).toEqual([saying('50 cells'), saying('31 cells'), saying('82 cells')]);
});

test('saved games keep the player’s digits and notes', async () => {
  const cells = [...gridOf(givens)].flatMap((value, cell) =>
    value ? [{ position: [Math.floor(cell / 9), cell % 9], value, fixed: true }] : [],
  );
  const [second, third] = [BLANK, givens.indexOf('.', BLANK + 1)];
  const at = (cell: number) => [Math.floor(cell / 9), cell % 9];
  const played = [
    { position: at(second), value: 4, fixed: false },
    { position: at(third), value: 0, fixed: false, earmarks: [1, 3] },
  ];
  const index = (cell: number) => 9 * (cell % 9) + Math.floor(cell / 9);
  const values = Array.from(givens, (_, cell) => '_bcdefghij'[gridOf(givens)[index(cell)]]).join(
    '',
  );
  const moves = `<simple-event index="${index(second)}" value="4"/><simple-event index="${index(third)}" markers="101000000"/>`;
  for (const save of [
    JSON.stringify({ time_elapsed: 3, cells: [...cells, ...played] }),
    `<ksudoku><game><puzzle><graph order="9"/><values>${values}</values></puzzle><history>${moves}</history></game></ksudoku>`,
  ]) {
    const puzzle = await readOne(save);
    expect([puzzle.givens, puzzle.placed?.[second], puzzle.notes?.[third]]).toEqual([
      gridOf(givens),
      4,
      0b101,
    ]);
  }
});

test('Windows-1252 has its quotes, dashes and euro', async () => {
  const [puzzle] = await readPuzzles(
    Buffer.from(['Ann\x92s \x96 \x805', ...ROWS].join('\n'), 'latin1'),
  );
  expect(puzzle).toMatchObject({ name: 'Ann’s – €5' });
});

describe('large input', () => {
  test.each(['1', 'a', '1,'])('a line of %j is answered, and the next is read', async (unit) => {
    expect((await read([unit.repeat(6e6 / unit.length), givens])).at(-1)).toBe(givens);
  });

  test('JSON is refused once it has too many objects', async () => {
    expect(await read(`[${'{},'.repeat(LIMITS.jsonListsAndObjects)}{}]`)).toEqual([
      saying('4,000,000'),
    ]);
  });

  test.each(['#', '7', 'Just some words', ''])(
    'puzzles after many lines of %j are read',
    async (line) => {
      const stretch = `${line}\n`.repeat(200_000);
      const text = `${EASY}\n${stretch}# Monday\n${ROWS.join('\n')}\n\n${stretch}${EASY}`;
      expect(await readPuzzles(text)).toMatchObject([
        { line: 1 },
        { line: 200_003, name: 'Monday', givens: gridOf(givens) },
        { line: 400_013, givens: gridOf(EASY) },
      ]);
    },
  );

  test('a long JSON list keeps its order and its lines', async () => {
    const padded = (puzzle: string) => JSON.stringify({ puzzle, remark: 'a, b'.repeat(100_000) });
    const items = [givens, EASY, givens, EASY, '1', givens].map(padded);
    expect(await read(`[\n${items.join(',\n')}]`)).toEqual([
      givens,
      EASY,
      givens,
      EASY,
      saying('line 6'),
      givens,
    ]);
  });
});
