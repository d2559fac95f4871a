import { symbolOf, type Candidate, type Cell, type Digit } from '../../puzzle/cells.ts';
import type { House, Layout } from '../../puzzle/layout.ts';
import { listed } from '../index.ts';
import type { Conjunction } from '../language.ts';
import { cellsText, shortCellsText } from '../places.ts';

export const distinctInOrder = (numbers: readonly number[]): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b);

export const digitsAmong = (candidates: readonly Candidate[]): Digit[] =>
  distinctInOrder(candidates.map(({ digit }) => digit));

export const cellsAmong = (candidates: readonly Candidate[]): Cell[] =>
  distinctInOrder(candidates.map(({ cell }) => cell));

export const digitsText = (digits: readonly Digit[], conjunction: Conjunction = 'and'): string =>
  listed(digits.map(symbolOf), conjunction);

/** What messages select on: the kinds besides rows and columns, such as `box` or `box_diagonal`. */
export function houseKindsOf(
  layout: Layout,
  houses: readonly House[] = layout.houses.map((_, house) => house),
): string {
  const kinds = [...new Set(houses.map(layout.kindOf))];
  return kinds.filter((kind) => kind !== 'row' && kind !== 'column').join('_');
}

/** How a sentence names cells. */
export type Naming = typeof cellsText;

/** Long names, unless the cells are too scattered for those to be read. */
export function namingFor(layout: Layout, ...lists: (readonly Cell[])[]): Naming {
  const inTwoLines = (cells: readonly Cell[]): boolean =>
    [layout.rowOf, layout.columnOf].some((lineOf) => new Set(cells.map(lineOf)).size <= 2);
  return lists.every(inTwoLines) ? cellsText : shortCellsText;
}
