import { CELLS } from '../classic/cells.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { gridStringOf, type Grid } from '../puzzle/grid.ts';
import { boxShapeOf } from '../puzzle/layout.ts';
import { inGroups } from './lists.ts';
import { candidatesIn } from './position.ts';
import type { ParsedPuzzle } from './reading.ts';

export const rowsOf = (grid: Grid): string[][] =>
  inGroups([...gridStringOf(grid)], Math.sqrt(grid.length));

export const asLines = (lines: readonly string[]): string => lines.join('\n') + '\n';

/** Rows of text inside borders, each column as wide as its widest cell. */
function boxed(rows: readonly string[][]): string {
  const { height, width } = boxShapeOf(rows.length);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const boxesOf = (row: readonly string[]): string[] =>
    inGroups(
      row.map((cell, column) => cell.padEnd(widths[column])),
      width,
    ).map((box) => ` ${box.join(' ')} `);
  const rule = `+${boxesOf(rows[0])
    .map((box) => '-'.repeat(box.length))
    .join('+')}+`;
  const lines = rows.map((row) => `|${boxesOf(row).join('|')}|`);
  return asLines([rule, ...inGroups(lines, height).flatMap((band) => [...band, rule])]);
}

export const drawnGrid = (grid: Grid): string => boxed(rowsOf(grid));

/** `<5>` is a given, `*5*` the player's digit and `{5}` a last candidate: a bare 5 could be any. */
export function pencilMarkGrid(position: ParsedPuzzle): string {
  const { givens, placed, notes } = position;
  const candidates = candidatesIn(position);
  const cells = CELLS.map((cell) => {
    if (givens[cell]) return `<${givens[cell]}>`;
    if (placed?.[cell]) return `*${placed[cell]}*`;
    const listed = digitsOf(notes?.[cell] || candidates[cell]).join('');
    return listed.length === 1 ? `{${listed}}` : listed || '.';
  });
  return boxed(inGroups(cells, 9));
}

export function simpleSudokuGrid(grid: Grid): string {
  const lines = rowsOf(grid).map((row) => row.join('').replace(/(...)(...)(...)/, '$1|$2|$3'));
  return inGroups(lines, 3).map(asLines).join('-----------\n');
}
