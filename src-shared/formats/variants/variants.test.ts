import { expect, test } from 'vitest';
import { gridOf, gridStringOf } from '../../puzzle/grid.ts';
import { saying } from '../../testing/saying.ts';
import { t } from '../../text/index.ts';
import { collectPuzzles } from '../collect.ts';
import { read, readOne } from '../testing/read-back.ts';
import {
  asRows,
  FOUR,
  fPuzzle,
  ksudoku,
  MAP,
  NINE,
  packed,
  SIX,
  SIXTEEN,
  sudokuPad,
  VARIANT_FILES,
} from '../testing/variant-files.ts';
import { FORMAT_IDS, refusalIn, writePuzzles, WRITERS } from '../write.ts';

const json = (fields: object) => JSON.stringify({ puzzle: NINE, ...fields });
const fLink = (fields: object) => packed('https://f-puzzles.com/?load=', fPuzzle(NINE, fields));

test.each(VARIANT_FILES)('reads $name', async ({ text, puzzle, rules }) => {
  const found = await readOne(text);
  expect([gridStringOf(found.givens), found.rules]).toEqual([puzzle, rules]);
});

test.each([
  [json({ rules: { size: 9, antiKnight: true } }), '"antiKnight"'],
  [json({ rules: 'Digits a knight’s move apart differ.' }), '"knight"'],
  [json({ variant: 'thermo' }), '"thermo"'],
  [json({ variant: 'Sukaku' }), '"Sukaku"'],
  [json({ type: 'jigsaw' }), 'no map'],
  [JSON.stringify({ type: 'samurai', grids: [NINE] }), '"samurai"'],
  [json({ rules: { size: 6 } }), '81 cells; a 6×6 grid needs 36'],
  [json({ rules: { size: 25 } }), 'not 25×25'],
  [json({ rules: { size: '9' } }), '"size"'],
  [json({ rules: { size: 9, regions: `2${MAP.slice(1)}` } }), 'Region 1 has 8 cells'],
  [json({ rules: { size: 9, diagonals: true } }).slice(0, -1), 'damaged'],
  [
    JSON.stringify({ puzzle: NINE, rules: { size: 9, diagonals: true } }, null, 1).slice(0, -1),
    'damaged',
  ],
  [`${NINE} 2${MAP.slice(1)}`, 'Region 1 has 8 cells'],
  [fLink({ thermometer: [{ lines: [] }] }), '"thermometer"'],
  [fLink({ antiknight: true }), '"antiknight"'],
  [fLink({ 'diagonal+': true }), 'one diagonal'],
  [fLink({ ruleset: 'Normal rules. Neighbours are not consecutive.' }), '"consecutive"'],
  [fLink({ extraregion: [{ cells: ['R1C1', 'R5C5'] }] }), '"extraregion"'],
  [fLink({}).slice(0, 90), 'cut short'],
  [packed('https://sudokupad.app/scl', sudokuPad({ arrows: [{}] })), '"arrows"'],
  ['https://sudokupad.app/abc123', 'offline'],
  [`https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=${NINE}`, 'does not hold its regions'],
  ['2x2k:p,a_a,3a', 'cut short'],
  [asRows(SIXTEEN).slice(1), 'Row 1 has 15 cells'],
  [asRows(SIXTEEN, ' ').replace(/\n/, '\n. '), 'Row 2 has 17 cells'],
  [asRows(SIXTEEN).slice(17), '15 rows of 16'],
  ['3x3:a1b2', 'cut short'],
  ['3x3#12345', 'seed'],
  [ksudoku('<graph order="9" type="custom" specific-type="Samurai"/>'), '"Samurai"'],
])('refuses %# by name', async (text, cause) => {
  expect((await read(text))[0]).toContain(cause);
  expect(await read(text)).not.toContain(NINE);
});

test('a 9×9 line that is cut to the length of a smaller grid is still a bad line', async () => {
  const sparse = '1........2........3.....4'.padEnd(81, '.');
  for (const line of [NINE, sparse]) {
    for (const length of [16, 36, 64]) {
      expect(await read(line.slice(0, length))).toEqual([
        expect.stringContaining(`has ${length} cells`),
      ]);
    }
  }
});

test('a small puzzle with a repeat is read, and hashes and time stamps are not', async () => {
  expect(await read('11..2......3...4')).toEqual(['11..2......3...4']);
  const lines = [`made 2020010112300001`, `sum ${'c0ffee12'.repeat(32)}`, NINE];
  expect(await read(lines)).toEqual([NINE]);
});

test('kinds may be mixed, and keep their order', async () => {
  const fours = Array(20).fill(FOUR);
  const lines = [json({ rules: { size: 9, windows: true } }), ...fours, NINE, SIXTEEN, SIX];
  expect(await read(lines)).toEqual([NINE, ...fours, NINE, SIXTEEN, SIX]);
});

test.each(FORMAT_IDS)('%s keeps a puzzle’s rules or refuses it', async (format) => {
  for (const { puzzle, rules } of VARIANT_FILES) {
    const write = () => writePuzzles(format, [{ givens: gridOf(puzzle), rules }]);
    if (refusalIn(WRITERS[format], rules)) expect(write).toThrow(saying('cannot hold'));
    else expect(await readOne(write())).toMatchObject({ givens: gridOf(puzzle), rules });
  }
});

test('a caller that does not ask for variants is told their kind', async () => {
  const file = [new TextEncoder().encode(`${NINE} ${MAP}`)];
  const options = { mostPuzzles: 1, mostProblems: 1, keep: ({ rules }) => rules };
  const { puzzles, problems } = await collectPuzzles(file, options);
  expect([puzzles, t(problems[0].message)]).toEqual([[], expect.stringContaining('Jigsaw')]);
  expect((await collectPuzzles(file, { ...options, takesVariants: true })).puzzles).toEqual([
    { size: 9, regions: MAP },
  ]);
});
