import type { Cell } from '../puzzle/cells.ts';
import type { House, Layout } from '../puzzle/layout.ts';
import { listed, t } from './index.ts';
import type { Conjunction } from './language.ts';
import { message, type Message } from './message.ts';

export const distinctInOrder = (numbers: Iterable<number>): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b);

const coordinatesOf = (layout: Layout, cell: Cell): { row: number; column: number } => ({
  row: layout.rowOf(cell) + 1,
  column: layout.columnOf(cell) + 1,
});

/** `cellText`, as a value for a `Message` that is put into words elsewhere. */
export const cellMessage = (layout: Layout, cell: Cell): Message =>
  message('place.cell', coordinatesOf(layout, cell));

const BANDS = [
  ['top', 'bottom'],
  ['top', 'middle', 'bottom'],
];
const STACKS = [
  ['left', 'right'],
  ['left', 'middle', 'right'],
];

/** Such as `top-middle`. With more than three boxes a side there are no such words. */
function boxPosition(layout: Layout, house: House): Message | undefined {
  const { height: across, width: down } = layout.boxShape;
  const [bands, stacks] = [BANDS[down - 2], STACKS[across - 2]];
  if (layout.kindOf(house) !== 'box' || !bands || !stacks) return undefined;
  const index = layout.numberOf(house) - 1;
  const position = `${bands[Math.floor(index / across)]}_${stacks[index % across]}`;
  return message('place.boxPosition', { position });
}

/** Whether a house is called by a number that the board's coordinates do not show. */
export const isKnownByNumber = (layout: Layout, house: House): boolean =>
  ['box', 'region', 'window'].includes(layout.kindOf(house)) && !boxPosition(layout, house);

/** `houseText`, as a value for a `Message` that is put into words elsewhere. */
export function houseMessage(layout: Layout, house: House): Message {
  const position = boxPosition(layout, house);
  if (position) return message('place.namedBox', { count: 1, positions: position });
  const kind = layout.kindOf(house);
  const number = layout.numberOf(house);
  return kind === 'diagonal'
    ? message('place.diagonal', { corner: number === 1 ? 'left' : 'right' })
    : message(`place.${kind}`, { count: 1, numbers: number });
}

/** `row 1, column 2`. */
export const cellText = (layout: Layout, cell: Cell): string => t(cellMessage(layout, cell));

/** `r1c2`. */
export const shortCellText = (layout: Layout, cell: Cell): string =>
  t('place.shortCell', coordinatesOf(layout, cell));

/** `row 3`, `the top-left box`, `region 1` or `the diagonal from the top left`. */
export const houseText = (layout: Layout, house: House): string => t(houseMessage(layout, house));

/** One of several is named in the singular: `column 2 or 5`. */
const countOf = (items: readonly number[], conjunction: Conjunction): number =>
  conjunction === 'or' ? 1 : items.length;

/** `rows 1 and 4`, `column 2 or 5`, or `row 1 and the centre box`. */
export function housesText(
  layout: Layout,
  houses: readonly House[],
  conjunction: Conjunction = 'and',
): string {
  const sorted = distinctInOrder(houses);
  const [kind, ...otherKinds] = new Set(sorted.map(layout.kindOf));
  if (!kind || kind === 'diagonal' || otherKinds.length > 0) {
    const names = sorted.map((house) => houseMessage(layout, house));
    return listed(names, conjunction);
  }
  const count = countOf(sorted, conjunction);
  const positions = sorted.flatMap((house) => boxPosition(layout, house) ?? []);
  return positions.length > 0
    ? t('place.namedBox', { count, positions: listed(positions, conjunction) })
    : t(`place.${kind}`, { count, numbers: listed(sorted.map(layout.numberOf), conjunction) });
}

/** `r1c2, r1c5 and r4c5`, in reading order: for more cells than can be spelt out. */
export const shortCellsText = (
  layout: Layout,
  cells: readonly Cell[],
  conjunction: Conjunction = 'and',
): string =>
  listed(
    distinctInOrder(cells).map((cell) => shortCellText(layout, cell)),
    conjunction,
  );

/** `row 1, columns 2 and 5, and row 4, column 5`: by rows, or by columns if those are fewer. */
export function cellsText(
  layout: Layout,
  cells: readonly Cell[],
  conjunction: Conjunction = 'and',
): string {
  const { rowOf, columnOf } = layout;
  const byRow = new Set(cells.map(rowOf)).size <= new Set(cells.map(columnOf)).size;
  const [lineOf, slotOf] = byRow ? [rowOf, columnOf] : [columnOf, rowOf];
  const [head = '', ...rest] = distinctInOrder(cells.map(lineOf)).map((line) => {
    const slots = cells.filter((cell) => lineOf(cell) === line).map((cell) => slotOf(cell) + 1);
    const count = countOf(slots, conjunction);
    const numbers = listed(distinctInOrder(slots), conjunction);
    return byRow
      ? t('place.cellsInRow', { row: line + 1, count, columns: numbers })
      : t('place.cellsInColumn', { column: line + 1, count, rows: numbers });
  });
  return rest.reduce(
    (first, second) => t('place.cellsOfTwoLines', { first, second, conjunction }),
    head,
  );
}
