import { gridOf } from '../../puzzle/grid.ts';
import { inGroups } from '../lists.ts';
import { cellRows } from './office-files.ts';

/** A puzzle as chat programs, mail and other people's programs pass it on. The fuzzer starts from these too. */
export function everydayTexts(line: string): Record<string, string> {
  const zeros = line.replaceAll('.', '0');
  const rowsOf = (cells: string) => inGroups([...cells], 9).map((row) => row.join(''));
  const rows = rowsOf(line).join('\n');
  const dashed = rowsOf(line.replaceAll('.', '-')).join('\n');
  const digits = [...gridOf(line)];
  const wrapped = (text: string, width: number, end = '\n') =>
    inGroups([...text], width)
      .map((piece) => piece.join(''))
      .join(end);
  const keyed = <Item>(items: Item[], keyOf: (at: number) => string) =>
    Object.fromEntries(items.map((item, at) => [keyOf(at), item]));
  const json = JSON.stringify;
  const order = digits.flatMap((digit, cell) => (digit ? [] : [cell]));
  const pzv = line.replace(/\.{1,20}/g, (run) => (15 + run.length).toString(36));
  return {
    ...Object.fromEntries(
      [
        '[04/03/2024, 10:15:02] Al: ',
        '\u200e[4.3.24, 10:15:02\u202fPM] +49 170 1234567: ',
        '04/03/2024, 10:15 - Al Wu: ',
        '[10:15, 4/3/2024] Al: ',
        '[10:15] <al> ',
        'Al: ',
        '2024. 3. 4. 오후 10:15, 민수 : ',
      ].flatMap((sender) => [
        [`rows after ${sender}`, sender + rows],
        [`a line after ${sender}`, sender + line],
        [`rows, each after ${sender}`, rows.replace(/^/gm, sender)],
      ]),
    ),
    ...Object.fromEntries(
      [
        '2024-3-12',
        '1999.3.12',
        '12.3.2024',
        '3-12-24',
        '12. 3. 2024',
        '2024/3/2',
        '2024年3月12日',
      ].map((date) => [`rows under ${date}`, `${date}\n${rows}`]),
    ),
    'a line under a sender and a time': `Al  [10:15 AM]\n${line}`,
    'a line wrapped in a shell': wrapped(line, 60, '\\\n'),
    'rich text from WordPad': `{\\rtf1\\ansi ${rows.replaceAll('\n', '\\par\r\n')}\\par\r\n}\r\n\0`,
    'clues under their places': json(
      Object.fromEntries(
        digits.flatMap((digit, at) =>
          digit ? [[`r${Math.floor(at / 9) + 1}c${(at % 9) + 1}`, digit]] : [],
        ),
      ),
    ),
    'rows after words': `[10:15] Al: try this ${rows}`,
    'a wrapped line with a full stop': wrapped(`Try ${line}.`, 60),
    'labelled rows with tabs': cellRows(line)
      .map((row, at) => [at + 1, ...row].join('\t'))
      .join('\n'),
    'a link with rows': `https://sudokuexchange.com/play/?s=${rowsOf(zeros).join('%0A')}`,
    'a record beside settings': json({ settings: { highlightRegion: true }, puzzle: line }),
    'em dashes for two hyphens': dashed.replaceAll('--', '—'),
    'en dashes for two hyphens': dashed.replaceAll('--', '–'),
    'em dashes for one': dashed.replaceAll('-', '—'),
    'a line with em dashes': `Try ${line.replaceAll('.', '-').replaceAll('--', '—')}`,
    'a full stop': `Try this one: ${line}. It is hard!`,
    'a full stop at the end': `Try ${line}.`,
    'a full stop after rows': `${rowsOf(zeros).join('\n')}.`,
    'a remark after the last row': `${rows} (ok)`,
    'a smile after the last row': `${rows} 🙂`,
    'a line wrapped at 72': wrapped(line, 72),
    'a line wrapped at 40': wrapped(zeros, 40),
    'a wrapped sentence': wrapped(`Here it is: ${line} Enjoy`, 60),
    'a wrapped quotation': `> ${wrapped(line, 70, '\n> ')}`,
    'a line wrapped by a mail server': wrapped(line, 75, '=\r\n'),
    'a wrapped link': wrapped(`https://sudokuexchange.com/play/?s=${zeros}`, 76),
    'a numbered Markdown header': [
      '|1|2|3|4|5|6|7|8|9|',
      '|---'.repeat(9),
      ...cellRows(line).map((row) => `|${row.join('|')}|`),
    ].join('\n'),
    TikZ: cellRows(line)
      .map((row) => `\\setrow ${row.map((cell) => `{${cell || ' '}}`).join('')}`)
      .join('\n'),
    'a list in another column': `order,puzzle\n"${json(order)}","${json(digits)}"`,
    'a list in a named table': `name,times,puzzle\nA,"${json(digits.slice(9))}","${json(digits)}"`,
    'rows of objects': json(
      inGroups(
        digits.map((value) => ({ value: value || 5, isFixed: value > 0 })),
        9,
      ),
    ),
    'rows of bare objects': json({
      size: 9,
      grid: inGroups(
        digits.map((value) => ({ value: value || null })),
        9,
      ),
    }),
    '81 objects': json({ cells: digits.map((digit) => ({ digit: digit || 5, editable: !digit })) }),
    'wrapped rows': json({ rows: inGroups(digits, 9).map((cells) => ({ cells })) }),
    'clues with their places': json({
      clues: digits.flatMap((value, at) =>
        value ? [{ row: Math.floor(at / 9) + 1, col: (at % 9) + 1, value }] : [],
      ),
    }),
    'numbered rows and cells': json(
      keyed(
        inGroups(digits, 9).map((row) => keyed(row, String)),
        String,
      ),
    ),
    'rows numbered from 1': json({ board: keyed(rowsOf(line), (at) => `row${at + 1}`) }),
    '81 numbered keys': json(keyed(digits, String)),
    'keys such as A1': json(
      keyed(digits, (at) => `${'ABCDEFGHI'[Math.floor(at / 9)]}${(at % 9) + 1}`),
    ),
    'rows with commas': json({ rows: cellRows(line).map((row) => row.join()) }),
    'a text of rows with commas': json({
      grid: cellRows(line)
        .map((row) => row.join())
        .join('\n'),
    }),
    'puzz.link': `https://puzz.link/p?sudoku/9/9/${pzv}`,
    'pzv.jp': `See http://pzv.jp/p.html?sudoku_edit/9/9/${pzv}.`,
    'a link with commas': `https://sudokuexchange.com/play/?s=${digits.join()}&d=1`,
    'a link with escaped commas': `https://sudokuexchange.com/play/?s=${digits.join('%2C')}`,
    'a link in a table': `7,https://sudokuexchange.com/play/?s=${zeros},12`,
    'a SudokuPad link with plain cells': `https://sudokupad.app/${zeros}`,
    'a SudokuWiki board alone': `S9B${digits.map((digit) => `0${digit}`).join('')}`,
  };
}
