// Grids that are elements within elements: 81 in one, or in nine rows or boxes, or in threes.
import { repeatedCells } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { FIRST_BOX, FIRST_COLUMN, HOUSES } from '../../classic/houses.ts';
import { digitsIn } from '../position.ts';
import type { ParsedPuzzle } from '../reading.ts';
import { puzzleIn } from './cells.ts';
import { elementsIn, labelsOf, styleOf, type Element } from './tree.ts';

/** For each way to group a grid in nines, the cells in the order in which they are written. */
const ORDERS = {
  rows: CLASSIC.cells,
  columns: HOUSES.slice(FIRST_COLUMN, FIRST_BOX).flat(),
  boxes: HOUSES.slice(FIRST_BOX).flat(),
};
type Grouping = keyof typeof ORDERS;

const KINSHIPS: readonly ((element: Element) => string)[] = [
  () => '',
  ({ tag }) => tag,
  ({ tag, attributes }) => `${tag} ${attributes.class?.split(' ')[0]}`,
];

/** The children that share out this many cells evenly. A title or a button may be among them. */
function partsOf(element: Element, count: number): Element[] | undefined {
  const children = elementsIn(element).filter(({ tag }) => !/^(br|hr|caption)$/.test(tag));
  if (children.length === 0 || children.length > 2 * count) return undefined;
  const middle = children[children.length >> 1];
  return KINSHIPS.map((kinOf) => children.filter((child) => kinOf(child) === kinOf(middle))).find(
    ({ length }) => count % length === 0 && 2 * length > children.length,
  );
}

/** Gives the cells, and adds to `groups` each element that holds just nine of them. */
function cellsOf(element: Element, count: number, groups: Element[]): Element[] | undefined {
  if (count === 1) return [element];
  const parts = partsOf(element, count);
  if (!parts) return undefined;
  if (count === 9) groups.push(element);
  const cells: Element[] = [];
  for (const part of parts) {
    const inner = cellsOf(part, count / parts.length, groups);
    if (!inner) return undefined;
    cells.push(...inner);
  }
  return cells;
}

function groupingOf(group: Element): Grouping | undefined {
  const labels = labelsOf(group);
  const tracks = styleOf(group.attributes, 'grid-template-columns');
  const parts = elementsIn(group);
  if (parts.length === 3 && parts.every(({ tag }) => tag === 'tr')) return 'boxes';
  if (/^repeat\(\s*3\b|^\S+ \S+ \S+$/.test(tracks)) return 'boxes';
  if (group.tag === 'tr' || /\b(row|line)\b/.test(labels)) return 'rows';
  if (/\b(box|block|region|sub-?grid|square|nonet)\b/.test(labels)) return 'boxes';
  return /\bcol(umn)?\b/.test(labels) ? 'columns' : undefined;
}

export function nestedPuzzleIn(element: Element): ParsedPuzzle | undefined {
  const groups: Element[] = [];
  // A mere wrapper is passed over, since its child has a turn of its own.
  const cells = elementsIn(element).length > 1 && cellsOf(element, 81, groups);
  if (!cells) return undefined;
  const readAs = (grouping: Grouping): ParsedPuzzle | undefined =>
    puzzleIn(CLASSIC.cells.map((cell) => cells[ORDERS[grouping].indexOf(cell)]));
  const stated = groups.length === 0 ? 'rows' : groups.map(groupingOf).find(Boolean);
  if (stated) return readAs(stated);
  // Only a style sheet knows. Read wrongly, the columns are full of repeats.
  const [rows, boxes] = [readAs('rows'), readAs('boxes')];
  const repeatsIn = (puzzle: ParsedPuzzle): number =>
    repeatedCells(CLASSIC, digitsIn(puzzle)).length;
  return rows && boxes && repeatsIn(boxes) < repeatsIn(rows) ? boxes : rows;
}
