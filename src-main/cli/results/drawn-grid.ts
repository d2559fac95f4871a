import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { COLUMN_LETTERS, symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { countPieces } from '../../../src-shared/puzzle/neighbours.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import { inAscii } from '../output/ascii.ts';
import { listed } from '../output/english.ts';
import { cellList, paint, wrapped, type View } from '../output/view.ts';
import { withWalls } from './walls.ts';

interface Layers {
  readonly givens: Grid;
  readonly rules?: Rules;
  /** Digits that are not clues: a solution or an attempt. */
  readonly entries?: Grid;
  /** Drawn in brackets, so that they stand out with no colour too. */
  readonly marked?: readonly Cell[];
  /** Letters over the columns and numbers beside the rows, as a typed move names them. */
  readonly coordinates?: boolean;
}

/** A second drawing, with a mark in every cell, shows where the walls have left the cells. */
function withCoordinates(view: View, layout: Layout, drawing: string): string {
  const marked = withWalls(layout, () => ' # ').split('\n');
  const rows = marked.filter((line) => line.includes('#'));
  let [column, row] = [0, 0];
  const letters = rows[0].replace(/./g, (sign) => (sign === '#' ? COLUMN_LETTERS[column++] : ' '));
  const lines = drawing
    .trimEnd()
    .split('\n')
    .map((line, at) => {
      const number = marked[at].includes('#') ? String(++row) : '';
      return `${paint(view, 'faint', number.padStart(2))} ${line}\n`;
    });
  return `   ${paint(view, 'faint', letters.trimEnd())}\n${lines.join('')}`;
}

/** Walls cannot show that pieces belong together. */
function scatteredCages(layout: Layout): string {
  const { size, cages = [] } = layout.rules;
  return cages
    .filter(({ cells }) => countPieces(size, cells) > 1)
    .map(({ sum, cells }) => wrapped(`One cage of ${sum} is ${cellList(layout, cells)}.`))
    .join('');
}

function legendOf({ diagonals, windows }: Rules): string {
  const houses = [diagonals && 'diagonal', windows && 'window'].filter(
    (name) => typeof name === 'string',
  );
  return houses.length > 0
    ? wrapped(`Each ${listed(houses)}, in round brackets, also holds every digit once.`)
    : '';
}

export function drawnGrid(
  view: View,
  { givens, rules, entries, marked = [], coordinates }: Layers,
): string {
  const layout = layoutFor({ rules });
  const cellText = (cell: Cell): string => {
    const digit = givens[cell] || entries?.[cell] || 0;
    if (marked.includes(cell)) return paint(view, 'bad', `[${symbolOf(digit)}]`);
    const text = paint(view, givens[cell] ? 'strong' : digit ? 'pen' : 'faint', symbolOf(digit));
    return layout.housesOf[cell].length > 3 ? `(${text})` : ` ${text} `;
  };
  const walled = withWalls(layout, cellText);
  const grid =
    (coordinates ? withCoordinates(view, layout, walled) : walled) +
    legendOf(layout.rules) +
    scatteredCages(layout);
  return view.ascii ? inAscii(grid) : grid;
}
