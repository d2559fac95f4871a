/** One classic puzzle, in each format of another program that also holds the player's progress. */
import { CELLS } from '../classic/cells.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import type { Grid } from '../puzzle/grid.ts';
import { asLines, rowsOf } from './drawn.ts';
import { inGroups } from './lists.ts';
import { cleanName } from './names.ts';
import { digitsIn } from './position.ts';
import type { ParsedPuzzle } from './reading.ts';

export const zeroLine = (grid: Grid): string => grid.join('');
const plainRows = (grid: Grid): string => asLines(rowsOf(grid).map((row) => row.join('')));

const xmlText = (text: string): string => text.replace(/[<>&"]/g, (c) => `&#${c.charCodeAt(0)};`);

export function sdk(position: ParsedPuzzle): string {
  const { givens, placed, notes } = position;
  const name = cleanName(position.name);
  const head = name ? `#D ${name}\n` : '';
  if (!placed && !notes) return head + plainRows(givens);
  const sections = `${head}[Puzzle]\n${plainRows(givens)}[State]\n${plainRows(digitsIn(position))}`;
  if (!notes) return sections;
  const marks = CELLS.map((cell) => digitsOf(notes[cell]).join(''));
  return `${sections}[PencilMarks]\n${asLines(inGroups(marks, 9).map((row) => row.join(',')))}`;
}

export function openSudokuGame(position: ParsedPuzzle): string {
  const { givens, notes } = position;
  const digits = digitsIn(position);
  const cells = CELLS.map(
    (cell) => `${digits[cell]}|${notes?.[cell] ?? 0}|${givens[cell] ? 0 : 1}|`,
  );
  const state = position.placed || notes ? 0 : 1;
  const name = xmlText(cleanName(position.name) ?? '');
  return `    <game created="0" state="${state}" time="0" last_played="0" note="${name}" data="version: 3&#10;${cells.join('')}"/>\n`;
}

export function ipuz(position: ParsedPuzzle): string {
  const rows = (grid?: Grid): number[][] | undefined => grid && inGroups([...grid], 9);
  const document = {
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/sudoku#1'],
    title: cleanName(position.name),
    boxes: true,
    puzzle: rows(position.givens),
    saved: rows(position.placed && digitsIn(position)),
    solution: rows(position.solution),
  };
  return `${JSON.stringify(document)}\n`;
}

export function sudokuWikiLink({ givens, placed, notes }: ParsedPuzzle): string {
  const codes = CELLS.map((cell) => {
    if (givens[cell]) return givens[cell];
    if (placed?.[cell]) return placed[cell] + 9;
    return notes?.[cell] ? notes[cell] + 18 : 0;
  });
  const packed = `S9B${codes.map((code) => code.toString(36).padStart(2, '0')).join('')}`;
  return `https://www.sudokuwiki.org/sudoku.htm?bd=${placed || notes ? packed : zeroLine(givens)}\n`;
}
