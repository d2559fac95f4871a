import { cellAt } from '../classic/cells.ts';
import { isJsonObject, listOf, valueText, type JsonObject } from './json-values.ts';
import { inGroups } from './lists.ts';
import { withProgress } from './position.ts';
import { readCells } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { readRows } from './rows.ts';
import { message } from '../text/message.ts';
import { CELLS_ONLY, isCell, maskIn } from './symbols.ts';
import { readRecord } from './text/record.ts';

/** A line of a drawn grid that cannot be a row of dashes for blanks. */
const RULE = /^(?=.*(\+|-{10}))[-+=| ]+$/;
/** A number this long was a puzzle, and has lost most of its digits. */
const SMALLEST_PUZZLE_NUMBER = 1e50;

const VALUE_KEY = /^(value|val|v|digit|number|num|n)$/i;
const GIVEN_KEY =
  /^(is_?)?(given|fixed|clue|locked|read_?only|initial|original|pre_?(filled|set))$/i;
const EDITABLE_KEY = /^(is_?)?(editable|modifiable|mutable)$/i;
const NOTES_KEY = /^(notes|earmarks|candidates|pencil_?marks)$/i;
/** Elsewhere, a list of places and digits may be a game's moves. */
export const GRID_KEY = /^(puzzle|quiz|sudoku|grid|board|givens|clues|cells)$/i;
const FEWEST_CLUES = 8;

export const cellTextOf = (value: unknown): string => (value === -1 ? '' : valueText(value));

function fieldOf(cell: JsonObject, pattern: RegExp): unknown {
  for (const key in cell) if (pattern.test(key)) return cell[key];
  return undefined;
}

/** Keys that number a list's items: `0` or `row1`; `r1c1` or `A1`; `A`. */
const NUMBERED_KEYS = [
  /^(?:r|row|c|cell|col)?[ _]?\d\d?$/i,
  /^(r\dc|[a-i]|\d[,_-])\d$/i,
  /^[a-i]$/i,
];

const inNaturalOrder = (a: string, b: string): number => a.length - b.length || (a < b ? -1 : 1);

/** An object with numbered keys, as Firebase and pandas write a list, or one that wraps a row. */
function asList(value: unknown, mayWrap = false): unknown {
  if (!isJsonObject(value)) return value;
  const keys = Object.keys(value);
  const wrapped = mayWrap && keys.length <= 2 && (value.cells ?? value.values ?? value.cols);
  if (wrapped) return wrapped;
  if (keys.length < 4 || keys.length > 90) return value;
  const style = NUMBERED_KEYS.findIndex((pattern) => keys.every((key) => pattern.test(key)));
  if (style < 0) return value;
  keys.sort(inNaturalOrder);
  // With gaps, the keys are the places of a few cells, or ids.
  const last = Number(/\d*$/.exec(keys[keys.length - 1])?.[0]);
  const isWhole = style === 1 ? keys.length > 71 : last <= keys.length + 1;
  return isWhole ? keys.map((key) => value[key]) : value;
}

function rowOf(value: unknown): string[] | undefined {
  if (typeof value === 'string') {
    if (value.length > 100) return undefined;
    const fields = value.split(/[,;\t]/).map((field) => field.trim());
    if (fields.length >= 4 && fields.every(isCell)) return fields;
    const cells = value.replace(/[ ,|]/g, '');
    return cells.length <= 12 && CELLS_ONLY.test(cells) ? [...cells] : undefined;
  }
  const isRow = Array.isArray(value) && value.length >= 4 && value.length <= 25;
  return isRow && value.every((cell) => valueText(cell).length <= 2)
    ? value.map(cellTextOf)
    : undefined;
}

function readListedRows(values: readonly unknown[], line: number): Reading[] | undefined {
  if (values.length < 4 || values.length > 25) return undefined;
  const rows = values.map(rowOf);
  return rows.every((row) => row !== undefined) ? [readRows(rows, () => line)] : undefined;
}

const isCellObject = (value: unknown): value is JsonObject =>
  isJsonObject(value) && Object.keys(value).some((key) => VALUE_KEY.test(key));

/** Rows of objects, which may say whose a digit is. If none says, all digits are clues. */
function readCellObjects(rows: readonly (readonly unknown[])[], line: number): Reading {
  const objectOf = (cell: unknown): JsonObject => (isJsonObject(cell) ? cell : { value: cell });
  const objects = rows.map((row) => row.map(objectOf));
  const symbols = objects.map((row) => row.map((cell) => cellTextOf(fieldOf(cell, VALUE_KEY))));
  const all = readRows(symbols, () => line);
  if (all.kind === 'problem') return all;
  const cells = objects.flat();
  const isGiven = (cell: JsonObject): boolean =>
    Boolean(fieldOf(cell, GIVEN_KEY) ?? fieldOf(cell, EDITABLE_KEY) === false);
  const givens = cells.some(isGiven)
    ? all.givens.map((digit, cell) => (isGiven(cells[cell]) ? digit : 0))
    : all.givens;
  const notes = Uint16Array.from(cells, (cell) =>
    cells.length === 81 ? maskIn(listOf(fieldOf(cell, NOTES_KEY)).map(valueText).join()) : 0,
  );
  return { ...all, ...withProgress(givens, all.givens, notes) };
}

const placeOf = ({ position, row, r, y, column, col, c, x }: JsonObject): readonly unknown[] =>
  Array.isArray(position) ? position : [row ?? r ?? y, column ?? col ?? c ?? x];

/** Cells that name their own places, as GNOME Sudoku saves them. Empty ones may be left out. */
function readPlacedCells(cells: readonly JsonObject[], line: number): Reading | undefined {
  const places = cells.map(placeOf);
  const lines = places.flat();
  if (!lines.every((one) => Number.isInteger(one))) return undefined;
  const first = lines.includes(9) ? 1 : 0;
  const spots = places.map(([row, column]) => cellAt(Number(row) - first, Number(column) - first));
  const isInside = lines.every((one) => Number(one) >= first && Number(one) < first + 9);
  const reachesEdge = lines.includes(0) || lines.includes(9);
  if (!isInside || !reachesEdge || new Set(spots).size < cells.length) {
    return problem(message('reader.jsonPlaces', { line }), line);
  }
  const grid = Array.from({ length: 81 }, (_, cell) => cells[spots.indexOf(cell)]);
  return readCellObjects(inGroups(grid, 9), line);
}

/** Only the clues, under keys that name their places: `r1c3` or `0,2`. */
function readKeyedClues(record: JsonObject, line: number): Reading[] | undefined {
  const keys = Object.keys(record);
  if (keys.length < 2 * FEWEST_CLUES || keys.length > 81) return undefined;
  const cells = keys.flatMap((key) => {
    const place = /^[r(]?(\d)(?:c|, ?|[_-])(\d)\)?$/i.exec(key);
    const value = record[key];
    const isClue = place && /^[1-9]$/.test(valueText(value));
    return isClue ? [{ row: Number(place[1]), column: Number(place[2]), value }] : [];
  });
  const grid = cells.length === keys.length ? readPlacedCells(cells, line) : undefined;
  return grid && [grid];
}

function readText(text: string, line: number): Reading[] | undefined {
  if (text.length < 16) return undefined;
  const lines = text
    .trim()
    .split(/\r?\n/)
    .filter((row) => !RULE.test(row));
  return (lines.length === 9 && readListedRows(lines, line)) || readRecord(lines.join('/'), line);
}

/** A value that is a grid by itself: a string, 81 cells, rows, or cells with their places. */
export function readJsonGrid(given: unknown, line: number, key = 'grid'): Reading[] | undefined {
  if (typeof given === 'string') return readText(given, line);
  if (typeof given === 'number') {
    const wasPuzzle = given >= SMALLEST_PUZZLE_NUMBER && given < 1e90;
    return wasPuzzle ? [problem(message('reader.jsonNumber', { line }), line)] : undefined;
  }
  const list = asList(given);
  if (isJsonObject(list)) return GRID_KEY.test(key) ? readKeyedClues(list, line) : undefined;
  if (!Array.isArray(list) || list.length < 4 || list.length > 90) return undefined;
  const isCellCount = Math.abs(list.length - 81) < 10;
  if (isCellCount && list.every((cell) => isCell(cellTextOf(cell)))) {
    return [readCells(list.map(cellTextOf), line)];
  }
  if (list.some(isCellObject)) {
    const objects = list.filter(isJsonObject);
    const isListed = GRID_KEY.test(key) && objects.length === list.length;
    const placed = isListed && list.length >= FEWEST_CLUES && readPlacedCells(objects, line);
    if (placed) return [placed];
    // A list of puzzles may number them.
    const isSmall = (cell: JsonObject): boolean =>
      isCell(cellTextOf(fieldOf(cell, VALUE_KEY))) &&
      !Object.keys(cell).some((one) => GRID_KEY.test(one));
    return isCellCount && objects.every(isSmall)
      ? [readCellObjects(inGroups(list, 9), line)]
      : undefined;
  }
  const rows = list.map((row) => asList(row, true));
  const areObjects = rows.every(Array.isArray) && rows.some((row) => row.some(isCellObject));
  const isGrid = areObjects && rows.every((row) => Math.abs(row.length - rows.length) <= 1);
  return isGrid ? [readCellObjects(rows, line)] : readListedRows(rows, line);
}
