import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import { cellName, type Layout } from '../../../src-shared/puzzle/layout.ts';
import { countPieces } from '../../../src-shared/puzzle/rules-problems.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import { inAscii } from '../output/ascii.ts';
import { listed } from '../output/english.ts';
import { paint, wrapped, type View } from '../output/view.ts';
import { withWalls } from './walls.ts';

interface Layers {
  readonly givens: Grid;
  readonly rules?: Rules;
  /** Digits that are not clues: a solution or an attempt. */
  readonly entries?: Grid;
  /** Drawn in brackets, so that they stand out with no colour too. */
  readonly marked?: readonly Cell[];
}

/** Walls cannot show that pieces belong together. */
function scatteredCages(layout: Layout): string {
  const { size, cages = [] } = layout.rules;
  return cages
    .filter(({ cells }) => countPieces(size, cells) > 1)
    .map(({ sum, cells }) =>
      wrapped(`One cage of ${sum} is ${listed(cells.map((cell) => cellName(layout, cell)))}.`),
    )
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

export function drawnGrid(view: View, { givens, rules, entries, marked = [] }: Layers): string {
  const layout = layoutFor({ rules });
  const cellText = (cell: Cell): string => {
    const digit = givens[cell] || entries?.[cell] || 0;
    if (marked.includes(cell)) return paint(view, 'bad', `[${symbolOf(digit)}]`);
    const text = paint(view, givens[cell] ? 'strong' : digit ? 'pen' : 'faint', symbolOf(digit));
    return layout.housesOf[cell].length > 3 ? `(${text})` : ` ${text} `;
  };
  const grid = withWalls(layout, cellText) + legendOf(layout.rules) + scatteredCages(layout);
  return view.ascii ? inAscii(grid) : grid;
}
