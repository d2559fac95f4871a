import { describe, expect, it } from 'vitest';
import { gridStringOf } from '../../puzzle/grid.ts';
import { SAMPLES } from '../../testing/samples.ts';
import { t } from '../../text/index.ts';
import { readPuzzles } from '../read.ts';
import { holdsGrid } from './page.ts';

const { givens, solution } = SAMPLES.hard;
const digits = [...givens].map((symbol) => symbol.replace('.', ''));
const blank = givens.indexOf('.');
const each = (count, make) => Array.from({ length: count }, (_, nth) => make(nth)).join('');
const inBox = (box, spot) =>
  27 * Math.floor(box / 3) + 3 * (box % 3) + 9 * Math.floor(spot / 3) + (spot % 3);

const td = (cell) => `<td>${digits[cell]}</td>`;
const div = (cell) => `<div>${digits[cell]}</div>`;
const rows = (cellOf = td, lead = () => '') =>
  each(9, (row) => `<tr>${lead(row)}${each(9, (column) => cellOf(9 * row + column))}</tr>\n`);
const table = (inside) =>
  `<table>${rows((cell) => `<td>${inside(digits[cell], cell)}</td>`)}</table>`;
const threes = (inside) =>
  `<table>${each(3, (row) => `<tr>${each(3, (column) => `<td>${inside(3 * row + column)}`)}`)}</table>`;
const groups = (attributes, cellAt) =>
  `<div>${each(9, (group) => `<div ${attributes}>${each(9, (nth) => div(cellAt(group, nth)))}</div>`)}</div>`;
const plain = table((digit) => digit);

const GRIDS = {
  'empty cells': plain,
  'divs in cells': table((digit) => `\n <div><b>${digit}</b></div> `),
  'read-only inputs': table((digit) => (digit ? `<input readonly value=${digit}>` : '<input>')),
  'inputs that are all alike': table((digit) => `<input value="${digit}">`),
  'text and inputs': table((digit) => digit || '<input size=1>'),
  entities: table((digit) => (digit ? `&#${48 + Number(digit)};` : '&nbsp;')),
  pictures: table((digit) => `<img alt="${digit || 'empty'}">`),
  'hidden answers': table(
    (digit, cell) => digit || `<i style="display: none">${solution[cell]}</i>`,
  ),
  'capitals and no end tags': plain.replace(/<\/t[dr]>/g, '').toUpperCase(),
  'rows with no table': `<meta charset='utf-8'>${rows()}`,
  'a title and headings': `<table><tr><td colspan=10>Sudoku 12</td></tr><tr><th></th>${each(9, (nth) => `<th>${nth + 1}</th>`)}</tr>${rows(td, (row) => `<th>${row + 1}</th>`)}</table>`,
  'labels in plain cells': `<table><tr><td></td>${each(9, (nth) => `<td>${'ABCDEFGHI'[nth]}</td>`)}</tr>${rows(td, (row) => `<td>${row + 1}</td>`)}</table>`,
  'blanks joined by spans': plain.replaceAll('<td></td><td></td>', '<td colspan=2></td>'),
  'rules between boxes': `<table>${rows(
    (cell) => td(cell) + ([2, 5].includes(cell % 9) ? '<td></td>' : ''),
    (row) => (row === 3 || row === 6 ? '<td colspan=11></td></tr><tr>' : ''),
  )}</table>`,
  'a table for each box': threes((box) => threes((spot) => digits[inBox(box, spot)])),
  '81 divs and a title': `<div><h2>No. 12</h2>${each(81, div)}</div>`,
  'a div for each row': groups('', (row, column) => 9 * row + column),
  'a div for each box': groups('class="sudoku-box"', inBox),
  'boxes that only a style sheet tells': groups('class="b"', inBox),
  'a div for each column': groups('class="col"', (column, row) => 9 * row + column),
  'a whole page': `<!-- saved\n${'-'.repeat(600)} -->\n<!DOCTYPE html><html><head><title>25</title><script>s = "${solution}"</script></head><body><table><tr><td><p>25 December 2026</p><td>${plain}</table><ul>${each(9, (nth) => `<li>${nth + 1}`)}</ul>`,
  XHTML: `<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml">${plain}</html>`,
};

const TEXTS = {
  'a line in a paragraph': `<p>Try this:</p><p><code>${givens}</code></p>`,
  'preformatted rows': `<html><pre>\n${givens.replace(/.{9}/g, '$&\n')}</pre></html>`,
  'rows between breaks': `<div>${givens.replace(/.{9}/g, '$&<br>\n')}</div>`,
  'a list of puzzles': `<table><tr><th>id<th>puzzle<tr><td>1<td>${givens}</table>`,
  'a sheet that writes 5.0': table((digit) => digit && `${digit}.0`),
};

async function only(html) {
  const readings = await readPuzzles(html);
  expect(readings.map((reading) => reading.kind)).toEqual(['puzzle']);
  expect(gridStringOf(readings[0].givens)).toBe(givens);
  return readings[0];
}

describe('a web page', () => {
  it.each(Object.entries(GRIDS))('with %s gives its grid', async (_, html) => {
    const { placed, notes } = await only(html);
    expect([placed, notes, holdsGrid(html)]).toEqual([undefined, undefined, true]);
  });

  it.each(Object.entries(TEXTS))('with %s is read as text', async (_, html) => {
    await only(html);
    expect(holdsGrid(html)).toBe(false);
  });

  it.each([
    ['<input readonly value=#>', '<input value=#>'],
    ['<input disabled value=#>', '<input value=#>'],
    ['#', '<select><option></option><option selected>#</option></select>'],
    ['<b class="cell-given">#</b>', '<b>#</b>'],
  ])('tells the clue %s from the answer %s', async (clue, answer) => {
    const { placed } = await only(
      table((digit, cell) => {
        if (digit) return clue.replace('#', digit);
        return cell === blank ? answer.replace('#', '7') : '';
      }),
    );
    expect(gridStringOf(placed)).toBe('7'.padStart(blank + 1, '.').padEnd(81, '.'));
  });

  it.each([
    ['<small>3</small>', 0b100],
    ['<span style="font-size:9px">3</span>', 0b100],
    ['<span style="font-size:50%">1 3</span>', 0b101],
    ['<div class="pencilMarks"><i>3</i></div>', 0b100],
    ['<span>1</span><span>3</span>', 0b101],
    [threes((spot) => (spot === 2 ? '3' : '')), 0b100],
  ])('takes %s for notes', async (markup, mask) => {
    const { notes, placed } = await only(table((digit, cell) => (cell === blank ? markup : digit)));
    expect([notes[blank], placed]).toEqual([mask, undefined]);
  });

  it('gives a puzzle its solution, and another puzzle its own reading', async () => {
    const other = table((_, cell) => SAMPLES.easy.givens[cell]);
    const [first, ...rest] = await readPuzzles(plain + table((_, cell) => solution[cell]) + other);
    expect(gridStringOf(first.solution)).toBe(solution);
    expect(rest.map((reading) => gridStringOf(reading.givens))).toEqual([SAMPLES.easy.givens]);
  });

  it('fills out a selection that starts and ends at a digit', async () => {
    const line = `..${solution.slice(2, 78)}...`;
    const cellOf = (cell) => (line[cell] === '.' ? '' : `<td>${line[cell]}</td>`);
    const [reading] = await readPuzzles(`<!--StartFragment--><table>${rows(cellOf)}</table>`);
    expect(gridStringOf(reading.givens)).toBe(line);
  });

  it.each([
    [
      `<table>${rows((cell) => (cell === 30 ? '' : td(cell)))}</table>`,
      'Row 4 has 8 cells (line 4)',
    ],
    [table((digit, cell) => (cell === 11 ? 'l' : digit)), 'Row 2, column 3 holds "l"'],
    ['<html><p>Nothing here</p></html>', 'No puzzle was found'],
    ['<div>'.repeat(5000), 'nested more than'],
  ])('names what is wrong, case %#', async (html, words) => {
    const readings = await readPuzzles(html);
    expect(readings.map((reading) => t(reading.message))).toEqual([expect.stringContaining(words)]);
    expect(holdsGrid(html)).toBe(false);
  });
});
