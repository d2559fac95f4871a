import { isIpuz, readIpuz } from './ipuz.ts';
import { isJsonObject, symbolOf, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { isPartOf, withProgress } from './position.ts';
import { gridOfCells, notClassic, quoted, wrongLength } from './problems.ts';
import type { Reading } from './reading.ts';
import { readRows } from './rows.ts';
import { SOLUTION_WORD, withSolutionsPaired } from './solutions.ts';
import { CELLS_ONLY, isCell } from './symbols.ts';
import { readRecord } from './text/record.ts';

const PROGRESS_KEY = /attempt|saved|state|progress|current/i;
const VARIANT_KEY = /cage|zone|region|thermo|arrow|diagonal|constraint/i;

const isFlat = (values: readonly unknown[]): boolean => values.map(symbolOf).every(isCell);

function rowOf(value: unknown): string[] | undefined {
  if (typeof value === 'string') {
    return value.length <= 12 && CELLS_ONLY.test(value) ? [...value] : undefined;
  }
  const isRow = Array.isArray(value) && value.length >= 4 && value.length <= 25;
  return isRow && value.every((cell) => symbolOf(cell).length <= 2)
    ? value.map(symbolOf)
    : undefined;
}

/** A value that is a grid by itself: a string, 81 cells, or rows. */
function readGrid(value: unknown, line: number): Reading[] | undefined {
  if (typeof value === 'string') {
    return value.length < 16 ? undefined : readRecord(value.trim().replace(/\r?\n/g, '/'), line);
  }
  if (!Array.isArray(value)) return undefined;
  if (Math.abs(value.length - 81) < 10 && isFlat(value)) {
    const cells = value.map(symbolOf);
    if (cells.length !== 81) return [wrongLength(line, cells.length, cells)];
    return [{ kind: 'puzzle', line, givens: gridOfCells(cells) }];
  }
  if (value.length < 4 || value.length > 25) return undefined;
  const rows = value.map(rowOf);
  return rows.every((row) => row !== undefined) ? [readRows(rows, () => line)] : undefined;
}

/** An object is a record: its keys tell the puzzle from its solution and from progress. */
function readObject(record: JsonObject, line: number): Reading[] {
  if (isIpuz(record)) return [readIpuz(record, line)];
  const fields = Object.entries(record).map(([key, value]) => ({
    key,
    value,
    grids: readGrid(value, line),
  }));
  const gridsAt = (wanted: (key: string) => boolean): Reading[] =>
    fields.flatMap(({ key, grids }) => (grids && wanted(key) ? grids : []));
  const puzzles = gridsAt((key) => !SOLUTION_WORD.test(key) && !PROGRESS_KEY.test(key));
  const progress = gridsAt((key) => PROGRESS_KEY.test(key));
  const [first = progress.at(0), ...others] = puzzles;
  if (!first) return fields.flatMap(({ value, grids }) => (grids ? [] : readJson(value, line)));

  const variant = fields.find(
    ({ key, value }) =>
      VARIANT_KEY.test(key) && (value === true || (Array.isArray(value) && value.length > 0)),
  );
  if (variant) return [notClassic(line, `a variant with ${quoted(variant.key)}`)];
  if (first.kind === 'problem' || others.length > 0) return withSolutionsPaired([first, ...others]);

  const [solved] = gridsAt((key) => SOLUTION_WORD.test(key));
  const [puzzle] = withSolutionsPaired(solved ? [first, solved] : [first]);
  const [played] = progress;
  const digits =
    played?.kind === 'puzzle' && isPartOf(first.givens, played.givens) && played.givens;
  const title = record.name ?? record.title;
  const name = typeof title === 'string' ? cleanName(title) : undefined;
  return [{ ...puzzle, ...(digits && withProgress(first.givens, digits)), ...(name && { name }) }];
}

/** Every puzzle in a parsed JSON value, whose depth has been checked. */
export function readJson(value: unknown, line: number): Reading[] {
  if (isJsonObject(value)) return readObject(value, line);
  const grids = readGrid(value, line);
  if (grids || !Array.isArray(value)) return grids ?? [];
  const readings = value.flatMap((item) => readJson(item, line));
  return value.length === 2 ? withSolutionsPaired(readings) : readings;
}
