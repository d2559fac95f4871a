import type { GridString } from '../../puzzle/grid.ts';
import { inGroups } from '../lists.ts';

type Cells = string[];

/** A line's nine rows, with this sign for a blank. A cell too many stays in the last row. */
export const rows = (line: GridString, blank = '.'): Cells[] =>
  (line.match(/.{1,10}$|.{9}/g) ?? []).map((row) =>
    [...row].map((cell) => (cell === '.' ? blank : cell)),
  );

export const boxes = (row: Cells, inside: string, between: string) =>
  inGroups(row, 3)
    .map((box) => box.join(inside))
    .join(between);

export const bands = (lines: string[], rule: string) =>
  inGroups(lines, 3).flatMap((band, at) => (at > 0 ? [rule, ...band] : band));

export const framed = (lines: string[], rule: string) => [rule, ...bands(lines, rule), rule];

export const joinedBy = (line: GridString, separator: string, blank = '.') =>
  rows(line, blank).map((row) => row.join(separator));

const boxedBy = (line: GridString, blank: string, inside: string, between: string, edge = '') =>
  rows(line, blank).map((row) => edge + boxes(row, inside, between) + [...edge].reverse().join(''));

const labelled = (lines: string[], labels: string, separator: string) =>
  lines.map((text, row) => labels[row] + separator + text);

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (narrow) => String.fromCharCode(narrow.charCodeAt(0) + 0xfee0));

/** The ways in which people lay out nine rows. Each gives the lines of one grid. */
export const GRID_LAYOUTS: Record<string, (line: GridString) => string[]> = {
  'adjacent cells': (line) => joinedBy(line, ''),
  zeros: (line) => joinedBy(line, '', '0'),
  ...Object.fromEntries(
    [...'_-*xXe?o#·□'].map((blank) => [
      `${blank} for a blank`,
      (line: GridString) => joinedBy(line, '', blank),
    ]),
  ),
  'spaced dashes': (line) => joinedBy(line, ' ', '-'),
  'spaced zeros': (line) => joinedBy(line, ' ', '0'),
  'indented, with trailing spaces': (line) => joinedBy(line, ' ').map((text) => `    ${text}  `),
  'double spacing': (line) =>
    joinedBy(line, ' ').flatMap((text, row) => (row ? ['', text] : [text])),
  'empty lines between bands': (line) => bands(boxedBy(line, '0', ' ', '  '), ''),
  'tabs between boxes': (line) => boxedBy(line, '0', ' ', '\t'),
  'Simple Sudoku': (line) => bands(boxedBy(line, '.', '', '|'), '-----------'),
  'exclamation marks': (line) => bands(boxedBy(line, '.', '', '!'), '---!---!---'),
  'dashes as blanks and as rules': (line) => bands(boxedBy(line, '-', '', '|'), '---|---|---'),
  'dashes in a frame': (line) =>
    framed(boxedBy(line, '-', ' ', ' | ', '| '), '+-------+-------+-------+'),
  'rules of nine dashes': (line) => bands(joinedBy(line, ''), '---------'),
  'box drawing': (line) =>
    framed(boxedBy(line, '·', ' ', ' │ ', '║ '), '╟───────┼───────┼───────╢'),
  'a rule under every row': (line) =>
    joinedBy(line, ' | ', ' ').flatMap((text) => [`| ${text} |`, `${'+---'.repeat(9)}+`]),
  'spaces in narrow boxes': (line) => framed(boxedBy(line, ' ', '', '|', '|'), '-------------'),
  'spaces in wide boxes': (line) =>
    framed(boxedBy(line, ' ', ' ', ' | ', '| '), '+-------+-------+-------+'),
  'spaces in boxes, trimmed': (line) =>
    bands(boxedBy(line, ' ', ' ', ' | '), '------+-------+------').map((text) => text.trimEnd()),
  'spaces and nothing else': (line) => joinedBy(line, '', ' '),
  'spaces, spaced': (line) => joinedBy(line, ' ', ' '),
  'CSV with zeros': (line) => joinedBy(line, ',', '0'),
  'CSV with empty fields': (line) => joinedBy(line, ',', ''),
  'CSV with spaces after commas': (line) => joinedBy(line, ', ', ''),
  'CSV with semicolons': (line) => joinedBy(line, ';', ''),
  'CSV with quotes': (line) => joinedBy(line, '","', '').map((text) => `"${text}"`),
  'CSV with a last comma': (line) => joinedBy(line, ',', '0').map((text) => `${text},`),
  'CSV with decimals': (line) => joinedBy(line, ',', '').map((text) => text.replace(/\d/g, '$&.0')),
  'CSV with decimal commas': (line) =>
    joinedBy(line, ';', '').map((text) => text.replace(/\d/g, '$&,0')),
  'NumPy savetxt': (line) =>
    joinedBy(line, ' ', '0').map((text) => text.replace(/\d/g, '$&.000000000000000000e+00')),
  LaTeX: (line) => [
    '\\begin{sudoku}',
    ...joinedBy(line, '|', ' ').map((text) => `|${text}|.`),
    '\\end{sudoku}',
  ],
  'a LaTeX table': (line) => joinedBy(line, ' & ', ' ').map((text) => `${text} \\\\ \\hline`),
  'dashes between boxes': (line) => boxedBy(line, '0', '', '-'),
  'a frame of stars': (line) => framed(boxedBy(line, '0', ' ', ' * ', '* '), '*'.repeat(25)),
  'a frame of hashes': (line) => framed(boxedBy(line, '.', ' ', ' # ', '# '), '#'.repeat(25)),
  'CSV with a last semicolon': (line) => joinedBy(line, ',', '0').map((text) => `${text};`),
  Kotlin: (line) => joinedBy(line, ', ', '0').map((text) => `intArrayOf(${text}),`),
  'colons between cells': (line) => boxedBy(line, ' ', ' : ', ' | ', '| '),
  'a rating after the last row': (line) =>
    `${joinedBy(line, ' ').join('\n')}  ED=7.1/1.2/1.2`.split('\n'),
  'bold in Markdown': (line) =>
    joinedBy(line, ' | ', ' ').map((text) => `| ${text.replace(/\d/g, '**$&**')} |`),
  'C arrays': (line) =>
    `int g[9][9] = { {${joinedBy(line, ', ', '0').join('},\n{')}} };`.split('\n'),
  Prolog: (line) => `problem(1, [[${joinedBy(line, ',', '_').join('],\n[')}]]).`.split('\n'),
  Lisp: (line) => `(define board '((${joinedBy(line, ' ', '0').join(')\n(')})))`.split('\n'),
  MiniZinc: (line) => [
    'start = [|',
    ...`${joinedBy(line, ', ', '_').join(' |\n')} |];`.split('\n'),
  ],
  R: (line) => joinedBy(line, ' ', '0').map((text, row) => `[${row + 1},] ${text}`),
  'a grid in a quoted field': (line) => `7,"${joinedBy(line, '', '0').join('\n')}"`.split('\n'),
  'minus ones': (line) => joinedBy(line, ', ', '-1'),
  'a bracket a cell': (line) => joinedBy(line, '][', ' ').map((text) => `[${text}]`),
  'forum tags': (line) => `[code]${joinedBy(line, ' ').join('\n')}[/code]`.split('\n'),
  'CSV with an index': (line) => [
    ',0,1,2,3,4,5,6,7,8',
    ...labelled(joinedBy(line, ',', ''), '012345678', ','),
  ],
  'CSV with empty rows and columns between boxes': (line) =>
    bands(boxedBy(line, '', ',', ',,'), ',,,,,,,,,,'),
  'a pasted range': (line) => joinedBy(line, '\t', ''),
  'a Markdown table': (line) => [
    '| A | B | C | D | E | F | G | H | I |',
    `${'|:-:'.repeat(9)}|`,
    ...joinedBy(line, ' | ', ' ').map((text) => `| ${text} |`),
  ],
  'numbered rows and columns': (line) => [
    '    1 2 3   4 5 6   7 8 9',
    ...framed(
      labelled(boxedBy(line, '.', ' ', ' | ', '| '), '123456789', ' '),
      '  +-------+-------+-------+',
    ),
  ],
  'lettered rows': (line) => labelled(joinedBy(line, ' '), 'ABCDEFGHJ', ' '),
  'named rows': (line) => joinedBy(line, '', '0').map((text, row) => `Row ${row + 1}: ${text}`),
  'remarks after rows': (line) =>
    joinedBy(line, ' ').map((text, row) => `${text} // row ${row + 1}`),
  'a quoted mail': (line) => joinedBy(line, ' ').map((text) => `> ${text}`),
  'Python lists': (line) =>
    joinedBy(line, ', ', '0').map(
      (text, row) => `${row ? '  ' : 'grid = ['}[${text}]${row < 8 ? ',' : ']'}`,
    ),
  'Python with None': (line) => [
    'board = [',
    ...joinedBy(line, ', ', 'None').map((text) => `  [${text}],`),
    ']',
  ],
  'Java arrays': (line) => [
    'int[][] board = {',
    ...joinedBy(line, ',', '0').map((text) => `{${text}},`),
    '};',
  ],
  'quoted rows': (line) => joinedBy(line, '').map((text) => `"${text}",`),
  NumPy: (line) =>
    joinedBy(line, '. ', '0').map(
      (text, row) => `${row ? ' ' : '['}[${text}.]${row < 8 ? '' : ']'}`,
    ),
  'full-width characters': (line) => joinedBy(line, '\u3000', '0').map(fullWidth),
  'a word processor': (line) => joinedBy(line, '').map((text) => text.replaceAll('...', '…')),
  'no-break spaces and en dashes': (line) => joinedBy(line, '\u00a0', '–'),
  'terminal colours': (line) =>
    joinedBy(line, ' ').map((text) => text.replace(/\d/g, '\x1b[1;34m$&\x1b[0m')),
};

const zeros = (line: GridString) => line.replaceAll('.', '0');

/** The ways in which people put a puzzle on one line. */
export const LINE_LAYOUTS: Record<string, (line: GridString) => string> = {
  bare: (line) => line,
  zeros,
  ...Object.fromEntries(
    [...'_-*xe? #'].map((blank) => [
      `"${blank}" for a blank`,
      (line: GridString) => line.replaceAll('.', blank),
    ]),
  ),
  'a comment': (line) => `${line} # 25 clues, 2024-01-02`,
  'a number': (line) => `12. ${line}`,
  'a hash and a number': (line) => `#12 ${line}`,
  'a hash and a rating': (line) => `00a9b3c1d2e4 ${zeros(line)}  7.2`,
  'a full stop': (line) => `Try this: ${zeros(line)}.`,
  'a question mark': (line) => `Can anyone solve ${line}?`,
  'bold type': (line) => `**${line}**`,
  'a number and a dash': (line) => `12-${zeros(line)}`,
  'an id and spaced cells': (line) => `7,${[...zeros(line)].join(' ')}`,
  'an id and a list': (line) => `7,"[${[...zeros(line)].join(', ')}]",28`,
  'a level and empty fields': (line) => `hard,${rows(line, '').flat().join(',')}`,
  'escaped line ends': (line) => joinedBy(line, '', '0').join('\\n'),
  'a link that ends a sentence': (line) => `See https://sudokuexchange.com/play/?s=${zeros(line)}.`,
  'a count': (line) => `${line}:1`,
  quotes: (line) => `"${zeros(line)}",`,
  'a spreadsheet formula': (line) => `7;="${zeros(line)}";easy`,
  'a link': (line) => `Try https://example.org/play?puzzle=${zeros(line)}&level=3`,
  'spaced cells': (line) => [...zeros(line)].join(' '),
  'a label and commas': (line) => `Puzzle 1: ${[...zeros(line)].join(', ')}`,
  'empty fields': (line) => rows(line, '').flat().join(','),
  'rows and slashes': (line) => joinedBy(line, '').join('/'),
  'rows and spaces': (line) => joinedBy(line, '', '0').join(' '),
  'rows and dashes': (line) => joinedBy(line, '', '0').join('-'),
  tuples: (line) => `((${joinedBy(line, ', ', '0').join('), (')}))`,
  'JSON Lines': (line) => JSON.stringify({ puzzle: line, status: 'unique' }),
  ellipses: (line) => line.replaceAll('...', '…'),
  'full-width characters': fullWidth,
};
