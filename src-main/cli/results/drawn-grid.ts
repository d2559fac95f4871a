import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
import { symbolOf, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import { inAscii } from '../output/ascii.ts';
import { listed } from '../output/english.ts';
import { paint, wrapped, type View } from '../output/view.ts';

interface Layers {
  readonly givens: Grid;
  readonly rules?: Rules;
  /** Digits that are not clues: a solution or an attempt. */
  readonly entries?: Grid;
  /** Drawn in brackets, so that they stand out with no colour too. */
  readonly marked?: readonly Cell[];
}

/** By the walls that meet there: 1 up, 2 down, 4 left, 8 right. */
const CORNERS = ' │││─┘┐┤─└┌├─┴┬┼';

/** Walls part the regions. Only a row or column of edges that has a wall takes up room. */
function withWalls(layout: Layout, cellText: (cell: Cell) => string): string {
  const { size, cellAt, regionOf, rules } = layout;
  const regionAt = (row: number, column: number): number =>
    Math.min(row, column) < 0 || Math.max(row, column) >= size ? -1 : regionOf(cellAt(row, column));
  const isLeftWall = (row: number, column: number): boolean =>
    regionAt(row, column - 1) !== regionAt(row, column);
  const isTopWall = (row: number, column: number): boolean =>
    regionAt(row - 1, column) !== regionAt(row, column);
  const edges = Array.from({ length: size + 1 }, (_, edge) => edge);
  const hasRoom = (isWall: (along: number) => boolean): boolean =>
    Boolean(rules.regions) || edges.some(isWall);
  const walled = edges.map((column) => hasRoom((row) => isLeftWall(row, column)));
  const lineOf = (edge: (column: number) => string, between: (column: number) => string): string =>
    `${edges.map((at) => (walled[at] ? edge(at) : '') + (at < size ? between(at) : '')).join('')}\n`;

  const corner = (row: number, column: number): string => {
    const walls = [
      isLeftWall(row - 1, column),
      isLeftWall(row, column),
      isTopWall(row, column - 1),
      isTopWall(row, column),
    ];
    return CORNERS[walls.reduce((sum, isWall, bit) => sum + (Number(isWall) << bit), 0)];
  };
  const above = (row: number): string =>
    lineOf(
      (column) => corner(row, column),
      (column) => (isTopWall(row, column) ? '───' : '   '),
    );
  const cells = (row: number): string =>
    lineOf(
      (column) => (isLeftWall(row, column) ? '│' : ' '),
      (column) => cellText(cellAt(row, column)),
    );
  return edges
    .map(
      (row) =>
        (hasRoom((column) => isTopWall(row, column)) ? above(row) : '') +
        (row < size ? cells(row) : ''),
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
  const grid = withWalls(layout, cellText) + legendOf(layout.rules);
  return view.ascii ? inAscii(grid) : grid;
}
