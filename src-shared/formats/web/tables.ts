import { transposed } from '../lists.ts';
import { cellText } from './cells.ts';
import { elementsIn, type Element } from './tree.ts';

/** A place that another cell's span covers holds nothing. */
export type Row = readonly (Element | undefined)[];

/** A longer or wider table is a list, and its spans are not worth laying out. */
const LARGEST_SIDE = 40;

const rowElementsOf = (table: Element): Element[] =>
  elementsIn(table).flatMap((child) => {
    if (child.tag === 'tr') return [child];
    return /^(t(head|body|foot)|form)$/.test(child.tag) ? rowElementsOf(child) : [];
  });

const spanOf = (value: string | undefined): number =>
  Math.max(1, Math.min(LARGEST_SIDE, Number.parseInt(value ?? '') || 1));

/** A table's cells in the places where a browser draws them. */
export function rowsOf(table: Element): Row[] {
  const written = rowElementsOf(table).map((row) =>
    elementsIn(row).filter(({ tag }) => tag === 'td' || tag === 'th'),
  );
  if ([written, ...written].some(({ length }) => length > LARGEST_SIDE)) return written;
  const rows = written.map((): (Element | undefined)[] => []);
  written.forEach((cells, row) => {
    let column = 0;
    for (const cell of cells) {
      while (column in rows[row]) column++;
      for (const covered of rows.slice(row, row + spanOf(cell.attributes.rowspan))) {
        for (let at = spanOf(cell.attributes.colspan) - 1; at >= 0; at--) {
          covered[column + at] = undefined;
        }
      }
      rows[row][column] = cell;
    }
  });
  return rows.map((row) => [...row]);
}

const LABELS = /^(123456789|abcdefghi|abcdefghj|(?:[a-z]+\d){9})$/;

/** Ever weaker reasons to think that a row or a column is no part of the grid. */
const OUTSIDERS: readonly ((line: Row, nth: number, lines: readonly Row[]) => boolean)[] = [
  // A heading, or a title across the table.
  (line) => line.every((cell) => cell?.tag !== 'td'),
  (line) => line.filter(Boolean).length === 1 && /[a-z]{2}/i.test(line.map(cellText).join('')),
  (line, nth) =>
    nth === 0 && LABELS.test(line.map(cellText).join('').toLowerCase().replaceAll(' ', '')),
  // A rule between boxes.
  (line) => line.filter(Boolean).length === 1 && !line.some(cellText),
  (line, nth, { length }) => length === 11 && nth % 4 === 3 && !line.some(cellText),
];

const trimmed = (lines: readonly Row[]): readonly Row[] =>
  OUTSIDERS.reduce((kept, isOutside) => {
    const inside = kept.length > 9 ? kept.filter((...line) => !isOutside(...line)) : kept;
    return inside.length >= 9 ? inside : kept;
  }, lines);

/**
 * The 81 cells of a table that has nine rows of nine, but for headings and rules. A selection that
 * was dragged from the first digit to the last lacks the blanks before and after them.
 */
export function gridCellsOf(table: Element, isSelection: boolean): Row | undefined {
  const all = rowsOf(table);
  if (all.length < 9 || all.length > LARGEST_SIDE) return undefined;
  const rows = [...trimmed(all)];
  if (rows.length !== 9) return undefined;
  const width = rows[1].length;
  if (isSelection) {
    const lacking = (row: Row): Row => Array.from({ length: width - row.length });
    rows[0] = [...lacking(rows[0]), ...rows[0]];
    rows[8] = [...rows[8], ...lacking(rows[8])];
  }
  if (width < 9 || rows.some((row) => row.length !== width)) return undefined;
  const columns = trimmed(transposed(rows));
  return columns.length === 9 ? transposed(columns).flat() : undefined;
}
