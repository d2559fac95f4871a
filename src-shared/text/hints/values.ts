import { symbolOf, type Candidate, type Cell, type Digit } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import { listed } from '../index.ts';
import type { Conjunction } from '../language.ts';
import { cellsText, distinctInOrder, shortCellsText } from '../places.ts';

export const digitsAmong = (candidates: readonly Candidate[]): Digit[] =>
  distinctInOrder(candidates.map(({ digit }) => digit));

export const cellsAmong = (candidates: readonly Candidate[]): Cell[] =>
  distinctInOrder(candidates.map(({ cell }) => cell));

export const digitsText = (digits: readonly Digit[], conjunction: Conjunction = 'and'): string =>
  listed(digits.map(symbolOf), conjunction);

/** What messages select on: the kinds besides rows and columns, such as `box` or `box_diagonal`. */
export const houseKindsOf = ({ rules }: Layout): string =>
  `${rules.regions ? 'region' : 'box'}${rules.diagonals ? '_diagonal' : ''}${rules.windows ? '_window' : ''}`;

/** The same, for the houses of one cell. */
export const houseKindsAt = (layout: Layout, cell: Cell): string =>
  layout.housesOf[cell].slice(2).map(layout.kindOf).join('_');

/** Either of those, for a sentence in which a cage may be among the reasons. */
export const withCage = (houseKinds: string, byCage: boolean): string =>
  !byCage ? houseKinds : houseKinds === 'box' ? 'box_cage' : 'other_cage';

/** How a sentence names cells. */
export type Naming = typeof cellsText;

/** Long names, unless the cells are too scattered for those to be read. */
export function namingFor(layout: Layout, ...lists: (readonly Cell[])[]): Naming {
  const inTwoLines = (cells: readonly Cell[]): boolean =>
    [layout.rowOf, layout.columnOf].some((lineOf) => new Set(cells.map(lineOf)).size <= 2);
  return lists.every(inTwoLines) ? cellsText : shortCellsText;
}
