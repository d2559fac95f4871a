import { cellAt } from '../../../src-shared/classic/cells.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { inAscii } from '../output/ascii.ts';
import { paint, type View } from '../output/view.ts';

interface Layers {
  readonly givens: Grid;
  /** Digits that are not clues: a solution or an attempt. */
  readonly entries?: Grid;
  /** Drawn in brackets, so that they stand out with no colour too. */
  readonly marked?: readonly Cell[];
}

const TRIO = [0, 1, 2];
const BAR = '─'.repeat(9);

export function drawnGrid(view: View, { givens, entries, marked = [] }: Layers): string {
  const cellText = (cell: Cell): string => {
    const digit = givens[cell] || entries?.[cell] || 0;
    if (marked.includes(cell)) return paint(view, 'bad', `[${digit || '.'}]`);
    return ` ${paint(view, givens[cell] ? 'strong' : digit ? 'pen' : 'faint', `${digit || '.'}`)} `;
  };
  const rowText = (row: number): string => {
    const boxes = TRIO.map((box) => TRIO.map((at) => cellText(cellAt(row, box * 3 + at))).join(''));
    return `│${boxes.join('│')}│\n`;
  };
  const bands = TRIO.map((band) => TRIO.map((row) => rowText(band * 3 + row)).join(''));
  const grid = `┌${BAR}┬${BAR}┬${BAR}┐\n${bands.join(`├${BAR}┼${BAR}┼${BAR}┤\n`)}└${BAR}┴${BAR}┴${BAR}┘\n`;
  return view.ascii ? inAscii(grid) : grid;
}
