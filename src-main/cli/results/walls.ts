import { sumCellOf } from '../../../src-shared/puzzle/cages.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';

/** By the walls that meet there: 1 up, 2 down, 4 left, 8 right. */
const CORNERS = ' │││─┘┐┤─└┌├─┴┬┼';

/** By what parts two cells: nothing, a wall, the edge of a box within a cage, or both. */
const UPRIGHT = ' │┆┃';
const LEVEL = ' ─┄━';

/**
 * Walls part the regions or, in a Killer, the cages, whose sums stand in the wall above them. Only
 * a row or column of edges that has a wall takes up room.
 */
export function withWalls(layout: Layout, cellText: (cell: Cell) => string): string {
  const { size, cellAt, regionOf, rules } = layout;
  const { cages = [] } = rules;
  const isKiller = cages.length > 0;
  const cageOf = new Map(cages.flatMap(({ cells }, nth) => cells.map((cell) => [cell, nth])));
  const sums = new Map(cages.map((cage) => [sumCellOf(cage), `${cage.sum}`]));
  const partOf = isKiller ? (cell: Cell): number => cageOf.get(cell) ?? cages.length : regionOf;
  const at = (of: (cell: Cell) => number, row: number, column: number): number =>
    Math.min(row, column) < 0 || Math.max(row, column) >= size ? -1 : of(cellAt(row, column));
  const edgeAt = (row: number, column: number, up: number, left: number): number => {
    const differs = (of: (cell: Cell) => number): boolean =>
      at(of, row - up, column - left) !== at(of, row, column);
    return Number(differs(partOf)) + 2 * Number(isKiller && differs(regionOf));
  };
  const leftOf = (row: number, column: number): number => edgeAt(row, column, 0, 1);
  const topOf = (row: number, column: number): number => edgeAt(row, column, 1, 0);
  const edges = Array.from({ length: size + 1 }, (_, edge) => edge);
  const hasRoom = (edge: (along: number) => number): boolean =>
    Boolean(rules.regions) || isKiller || edges.some(edge);
  const walled = edges.map((column) => hasRoom((row) => leftOf(row, column)));
  const lineOf = (edge: (column: number) => string, between: (column: number) => string): string =>
    `${edges.map((column) => (walled[column] ? edge(column) : '') + (column < size ? between(column) : '')).join('')}\n`;

  const corner = (row: number, column: number): string => {
    const walls = [
      leftOf(row - 1, column),
      leftOf(row, column),
      topOf(row, column - 1),
      topOf(row, column),
    ];
    const [up, down, left, right] = walls;
    // A line that runs straight through keeps its weight.
    if (left && left === right && !((up | down) & 1)) return LEVEL[left];
    if (up && up === down && !((left | right) & 1)) return UPRIGHT[up];
    return CORNERS[walls.reduce((sum, edge, bit) => sum + ((edge & 1) << bit), 0)];
  };
  const above = (row: number): string =>
    lineOf(
      (column) => corner(row, column),
      (column) => (sums.get(cellAt(row, column)) ?? '').padEnd(3, LEVEL[topOf(row, column)]),
    );
  const cells = (row: number): string =>
    lineOf(
      (column) => UPRIGHT[leftOf(row, column)],
      (column) => cellText(cellAt(row, column)),
    );
  return edges
    .map(
      (row) =>
        (hasRoom((column) => topOf(row, column)) ? above(row) : '') +
        (row < size ? cells(row) : ''),
    )
    .join('');
}
