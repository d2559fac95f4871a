import type { Cell } from '../../puzzle/cells.ts';
import type { Cage, Rules } from '../../puzzle/rules.ts';
import { message } from '../../text/message.ts';
import { isJsonObject, listOf, valueText } from '../json-values.ts';
import { problem, type Problem, type Reading } from '../reading.ts';
import { unsupportedRule, withRules } from './stated-rules.ts';

/** No cell of any grid, so that the rules' own check names it. */
const OUTSIDE = -1;

/** Rows and columns count from 0. */
export const cellWithin = (size: number, row: number, column: number): Cell =>
  [row, column].every((line) => Number.isInteger(line) && line >= 0 && line < size)
    ? row * size + column
    : OUTSIDE;

const CELL_NAME = /^r(\d+)c(\d+)$/i;

export function cellNamed(name: unknown, size: number): Cell {
  const [, row, column] = CELL_NAME.exec(valueText(name)) ?? [];
  return cellWithin(size, Number(row) - 1, Number(column) - 1);
}

export const cageWithoutSum = (line: number): Problem =>
  problem(message('variant.cageWithoutSum', { line }), line);

/** A cage under the label that its file gives it, which must be a plain number. */
export function labelledCage(label: unknown, cells: readonly Cell[], line: number): Cage | Problem {
  const sum = valueText(label);
  if (sum === '') return cageWithoutSum(line);
  return /^\d{1,6}$/.test(sum) ? { sum: Number(sum), cells } : unsupportedRule(`cage ${sum}`, line);
}

/** The cages, or the first problem among them. */
export const allCages = (cages: readonly (Cage | Problem)[]): Cage[] | Problem =>
  cages.find((cage) => 'message' in cage) ?? cages.filter((cage) => 'sum' in cage);

/** The cells that share each label, in the order in which the labels are met. */
export function cellsByLabel(labels: readonly number[]): Cell[][] {
  return [...new Set(labels)].map((label) =>
    labels.flatMap((other, cell) => (other === label ? [cell] : [])),
  );
}

/** Cells that share a label are a cage, whose sum stands in exactly one of them. */
export const cagesOfLabels = (
  labels: readonly number[],
  sums: readonly number[],
  line: number,
): Cage[] | Problem =>
  allCages(
    cellsByLabel(labels).map((cells) => {
      const stated = cells.map((cell) => sums[cell]).filter(Boolean);
      if (stated.length > 1) return problem(message('variant.cageWithTwoSums', { line }), line);
      return labelledCage(stated.at(0), cells, line);
    }),
  );

export const withCages = (reading: Reading, rules: Rules, cages: Cage[] | Problem): Reading =>
  Array.isArray(cages) ? withRules(reading, { ...rules, cages }) : cages;

export const withoutClues = (size: number, line: number): Reading => ({
  kind: 'puzzle',
  line,
  givens: new Uint8Array(size * size),
});

/** A place in reading order, or a row and a column. */
function numbersOf(cell: unknown): number[] {
  const parts = isJsonObject(cell)
    ? [cell.row ?? cell.r, cell.column ?? cell.col ?? cell.c]
    : [cell].flat();
  return parts.map((part) => (typeof part === 'number' ? part : NaN));
}

/** Numbers may count from 0 or from 1. Only a cell at an edge of the grid tells which. */
function cellReaderFor(
  cells: readonly unknown[],
  size: number,
): ((cell: unknown) => Cell) | undefined {
  if (cells.every((cell) => typeof cell === 'string')) return (cell) => cellNamed(cell, size);
  const places = cells.map(numbersOf);
  const { length } = places[0];
  const numbers = places.flat();
  const isRegular = length <= 2 && places.every((place) => place.length === length);
  const first = numbers.includes(0) ? 0 : numbers.includes(size ** (3 - length)) ? 1 : undefined;
  if (!isRegular || first === undefined || numbers.some(Number.isNaN)) return undefined;
  return (cell) => {
    const [row, column] = numbersOf(cell).map((number) => number - first);
    return length === 1 ? row : cellWithin(size, row, column);
  };
}

const CAGE_KEY = /^(sum|total|value|target|cells|id|index|name|colou?r)$/;

/** A list of `{sum, cells}`, as records and most programs write it. */
export function cagesIn(value: unknown, size: number, line: number): Cage[] | Problem {
  const cages = listOf(value).filter(isJsonObject);
  const isList = Array.isArray(value) && value.length === cages.length;
  if (!isList || !cages.every(({ cells }) => Array.isArray(cells)))
    return unsupportedRule('cages', line);
  const other = cages.flatMap(Object.keys).find((key) => !CAGE_KEY.test(key));
  if (other) return unsupportedRule(`cage ${other}`, line);
  const cellOf = cellReaderFor(
    cages.flatMap(({ cells }) => listOf(cells)),
    size,
  );
  if (!cellOf) return unsupportedRule('cages', line);
  return allCages(
    cages.map(({ sum, total, value, target, cells }) =>
      labelledCage(sum ?? total ?? value ?? target, listOf(cells).map(cellOf), line),
    ),
  );
}
