import LZString from 'lz-string';
import { gridOf, gridStringOf } from '../../puzzle/grid.ts';
import { layoutOf } from '../../puzzle/layout.ts';
import type { Rules } from '../../puzzle/rules.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { drawnGrid } from '../drawn.ts';
import { inGroups } from '../lists.ts';

/** A valid grid of shifted rows, with two cells in five kept. */
function patterned(size: number): string {
  const { cells, rowOf, columnOf, boxShape } = layoutOf({ size });
  const { height, width } = boxShape;
  const digitAt = (row: number, column: number) =>
    ((width * (row % height) + Math.floor(row / height) + column + 2) % size) + 1;
  return gridStringOf(
    cells.map((cell) => ((cell * 7) % 5 < 2 ? digitAt(rowOf(cell), columnOf(cell)) : 0)),
  );
}

export const [FOUR, SIX, SIXTEEN] = [4, 6, 16].map(patterned);
export const NINE = SAMPLES.hard.givens;
export const MAP =
  '111122333111222333112222333444555666444555666444555666777888999777888999777888999';
const SMALL_MAP = '1112122233443344';

const rowsOf = <Cell>(cells: Iterable<Cell>) => inGroups([...cells], Math.sqrt([...cells].length));
export const asRows = (cells: Iterable<string>, gap = '') =>
  rowsOf(cells)
    .map((row) => row.join(gap))
    .join('\n');
const numbers = (line: string, blank: string) =>
  [...gridOf(line)].map((digit) => `${digit || blank}`);
const letters = (line: string) =>
  [...gridOf(line)].map((digit) => '.ABCDEFGHIJKLMNOP'[digit]).join('');

export const fPuzzle = (line: string, fields: object = {}, regions = '') => ({
  size: Math.sqrt(line.length),
  grid: rowsOf(
    [...gridOf(line)].map((value, cell) => ({
      ...(value && { value, given: true }),
      ...(regions && { region: Number(regions[cell]) - 1 }),
    })),
  ),
  ...fields,
});

export const packed = (prefix: string, document: object | string) =>
  prefix +
  LZString.compressToBase64(typeof document === 'string' ? document : JSON.stringify(document));

const WINDOWS = layoutOf({ size: 9, windows: true }).houses.slice(27);
const pairsIn = (map: string, symbol: string) =>
  [...map].flatMap((one, cell) => (one === symbol ? [[cell >> 2, cell % 4]] : []));

export const sudokuPad = (fields: object = {}) => ({
  cells: rowsOf([...gridOf(FOUR)].map((value) => (value ? { value } : {}))),
  regions: [...'1234'].map((symbol) => pairsIn(SMALL_MAP, symbol)),
  ...fields,
});

export const ksudoku = (graph: string) =>
  `<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle>${graph}<values>_c______e______b</values></puzzle></game></ksudoku>`;

const WIKI = 'https://www.sudokuwiki.org/';
const JIGSAW = { size: 9, regions: MAP };
const SMALL_JIGSAW = { size: 4, regions: SMALL_MAP };
const X = { size: 9, diagonals: true };
const WINDOKU = { size: 9, windows: true };

const file = (
  name: string,
  text: string,
  puzzle: string,
  rules: Rules = { size: Math.sqrt(puzzle.length) },
) => ({ name, text, puzzle, rules });

/** A Killer's cages: each row in three runs of three, under a grid of shifted rows. */
export const CAGES = Array.from({ length: 27 }, (_, run) => ({
  sum: [6, 15, 24][(run + Math.floor(run / 3)) % 3],
  cells: [3 * run, 3 * run + 1, 3 * run + 2],
}));
export const NO_CLUES = '.'.repeat(81);

function killerFiles() {
  const killer = (name: string, text: string, puzzle = NO_CLUES, more = {}) =>
    file(`a Killer in ${name}`, text, puzzle, { size: 9, ...more, cages: CAGES });
  const each = (write: (sum: number, run: number) => string) =>
    CAGES.map(({ sum }, run) => write(sum, run)).join('');
  const listed = <Cell>(key: string, write: (row: number, column: number) => Cell) =>
    CAGES.map(({ sum, cells }) => ({
      [key]: key === 'sum' ? sum : `${sum}`,
      cells: cells.map((cell) => write(Math.floor(cell / 9), cell % 9)),
    }));
  const named = (row: number, column: number) => `r${row + 1}c${column + 1}`;
  const pair = (code: number) => code.toString(32).padStart(2, '0');
  const rules = 'Normal killer rules: digits in a cage sum to its number and cannot repeat.';
  return [
    killer(
      'a record',
      JSON.stringify({ puzzle: NINE, rules: { ...X, cages: listed('sum', named) } }),
      NINE,
      X,
    ),
    killer(
      'JSON with no grid',
      JSON.stringify({
        type: 'killer',
        puzzles: [{ cages: listed('sum', (row, column) => [row + 1, column + 1]) }],
      }),
    ),
    killer('JSON with numbered cells', JSON.stringify({ grid: NINE, cages: CAGES }), NINE),
    killer(
      'a Solo id',
      `3x3k:zzzc,bb${'db'.repeat(8)}b${'_'.repeat(72)},${each((sum) => `${sum}b`)}`,
    ),
    killer(
      'f-puzzles',
      packed(
        'https://f-puzzles.com/?load=',
        fPuzzle(NINE, { killercage: listed('value', named), ruleset: rules }),
      ),
      NINE,
    ),
    killer(
      'SudokuPad',
      packed('https://sudokupad.app/scl', {
        cells: rowsOf(Array(81).fill({})),
        cages: [{ value: `rules: ${rules}` }, ...listed('value', (row, column) => [row, column])],
      }),
    ),
    killer(
      'SudokuWiki',
      `${WIKI}killersudoku.htm?bd=${each((_, run) => `${1 + (run % 2)}`.repeat(3))},${each((sum) => `${sum}0000`.padStart(6, '0'))}`,
    ),
    killer(
      'SudokuWiki with progress',
      `${WIKI}killersudoku.htm?bd=${each((sum, run) => pair(8 * sum + (run % 2)) + pair(run % 2).repeat(2))}%2C${pair(1022).repeat(81)}`,
    ),
    killer(
      'KSudoku',
      `<ksudoku><game><puzzle><graph order="9" type="custom" specific-type="KillerSudoku"><sudokugroups at="0" withblocks="1"/>${listed(
        'sum',
        (row, column) => 9 * column + row,
      )
        .map(
          ({ cells }, run) =>
            `<cage operator="4" value="${CAGES[run].sum}" size="3"> ${cells.join(' ')} </cage>`,
        )
        .join('')}</graph><values>${'_'.repeat(81)}</values></puzzle></game></ksudoku>`,
    ),
    killer(
      'the long string',
      `3x3:d:k:${each((sum, run) => `${256 * sum + run}:`.repeat(3))}`,
      NO_CLUES,
      X,
    ),
    killer('the short string', `No. 4: ${each((sum) => `>${sum.toString(36).toUpperCase()}<`)}`),
  ];
}

/** A sound file for each reader of sizes and variants. The fuzzer starts from them too. */
export const VARIANT_FILES = [
  ...killerFiles(),
  ...[FOUR, SIX, patterned(8), patterned(12), SIXTEEN].flatMap((line) => [
    file(`a line of ${line.length}`, line, line),
    file(`a line of ${line.length} with zeros`, line.replaceAll('.', '0'), line),
    file(`rows of ${line.length}`, `Puzzle 7\n${asRows(line)}`, line),
    file(`a drawn grid of ${line.length}`, drawnGrid(gridOf(line)), line),
    file(`a sheet of ${line.length}`, asRows(numbers(line, ''), ','), line),
    file(`numbers of ${line.length}`, asRows(numbers(line, '0'), ' '), line),
    file(`arrays of ${line.length}`, JSON.stringify(rowsOf(gridOf(line))), line),
  ]),
  file('0 to F', SIXTEEN.replaceAll('G', '0'), SIXTEEN),
  file('0 to f in rows', asRows(SIXTEEN.replaceAll('G', '0').toLowerCase(), ' '), SIXTEEN),
  file('A to P', letters(SIXTEEN), SIXTEEN),
  file('A to P in rows', asRows(letters(SIXTEEN)), SIXTEEN),
  file('a list of numbers', numbers(SIXTEEN, '0').join(','), SIXTEEN),
  file('a record', JSON.stringify({ puzzle: NINE, rules: { ...JIGSAW, ...X } }), NINE, {
    ...JIGSAW,
    ...X,
  }),
  file(
    'a record over lines',
    JSON.stringify({ puzzle: FOUR, rules: SMALL_JIGSAW }, null, 1),
    FOUR,
    SMALL_JIGSAW,
  ),
  file('a record among fields', `7\t${JSON.stringify({ puzzle: NINE, rules: X })}\teasy`, NINE, X),
  file('JSON that names X', JSON.stringify({ variant: 'Sudoku X', puzzles: [NINE] }), NINE, X),
  file(
    'JSON with regions',
    JSON.stringify({ grid: NINE, regions: rowsOf(gridOf(MAP)) }),
    NINE,
    JIGSAW,
  ),
  file(
    'ipuz',
    JSON.stringify({
      kind: ['http://ipuz.org/sudoku/diagonalsudoku#1'],
      puzzle: rowsOf(gridOf(NINE)),
    }),
    NINE,
    X,
  ),
  file('a map beside', `${NINE} ${MAP}`, NINE, JIGSAW),
  file('a map below', `${asRows(NINE)}\n\nRegions:\n${asRows(MAP)}`, NINE, JIGSAW),
  file(
    'a map above, from 0',
    `${asRows(MAP.replace(/./g, (one) => `${Number(one) - 1}`))}\n\n${asRows(NINE)}`,
    NINE,
    JIGSAW,
  ),
  file('a map in letters', `${asRows(NINE)}\n\n${asRows(letters(MAP))}`, NINE, JIGSAW),
  file(
    'a drawn jigsaw',
    '+-----------+---+\n| 1   .   . | . |\n|   +-------+   |\n| . | .   .   . |\n+---+---+-------+\n| .   . | .   . |\n|       |       |\n| .   . | .   . |\n+-------+-------+',
    '1'.padEnd(16, '.'),
    SMALL_JIGSAW,
  ),
  file(
    'a drawn X',
    `${asRows(NINE)}\nEach diagonal, in round brackets, also holds every digit once.`,
    NINE,
    X,
  ),
  file('Solo', '2x2x:a1_2l4', '.12............4', { size: 4, diagonals: true }),
  file('Solo with tall boxes', '3x2:1zi', '1'.padEnd(36, '.'), {
    size: 6,
    regions: '112233'.repeat(3) + '445566'.repeat(3),
  }),
  file('a Solo jigsaw', '4j:1o,b_cbba_a_ba', '1'.padEnd(16, '.'), SMALL_JIGSAW),
  file(
    'f-puzzles',
    packed(
      'https://f-puzzles.com/?load=',
      fPuzzle(NINE, { 'diagonal+': true, 'diagonal-': true }),
    ).replaceAll('+', ' '),
    NINE,
    X,
  ),
  file(
    'f-puzzles with regions',
    packed('https://sudokupad.app/fpuz', fPuzzle(NINE, {}, MAP)).replaceAll('+', '%2B'),
    NINE,
    JIGSAW,
  ),
  file(
    'f-puzzles with windows',
    JSON.stringify(
      fPuzzle(NINE, {
        extraregion: WINDOWS.map((cells) => ({
          cells: cells.map((cell) => `R${Math.floor(cell / 9) + 1}C${(cell % 9) + 1}`),
        })),
      }),
    ),
    NINE,
    WINDOKU,
  ),
  file('SudokuPad', packed('https://sudokupad.app/scl', sudokuPad()), FOUR, SMALL_JIGSAW),
  file(
    'SudokuPad, short',
    packed(
      'https://sudokupad.app/ctc',
      "{ce:[[,,{v:3},],[,,,],[,,,],[{v:'1'},,,]],ca:[{v:'title: A, b'}]}",
    ),
    '..3.........1...',
  ),
  file('SudokuWiki X', `${WIKI}sudokux.aspx?bd=${NINE}`, NINE, X),
  file(
    'SudokuWiki jigsaw',
    `${WIKI}jigsaw.aspx?shape=33&bd=${[...gridOf(NINE)].map((digit) => (digit ? 2 ** digit + 1 : 1022).toString(32).padStart(2, '0')).join('')}&jigmap=${MAP}`,
    NINE,
    JIGSAW,
  ),
  file(
    'SudokuWiki packed',
    `${WIKI}jigsaw.aspx?bd=J9B${[...gridOf(NINE)].map((digit, cell) => (1024 * (Number(MAP[cell]) - 1) + (digit || 529)).toString(36).padStart(3, '0')).join('')}`,
    NINE,
    JIGSAW,
  ),
  file('KSudoku', ksudoku('<graph order="4" type="sudoku"/>'), '..4.2..........1'),
  file(
    'KSudoku with pieces',
    ksudoku(
      `<graph order="4" type="custom"><sudokugroups at="0" withblocks="0"/>${['0 4 8 1', '12 5 9 13', '2 6 3 7', '10 14 11 15'].map((cells) => `<clique size="4">${cells}</clique>`).join('')}</graph>`,
    ),
    '..4.2..........1',
    SMALL_JIGSAW,
  ),
];
