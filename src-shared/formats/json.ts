import { message } from '../text/message.ts';
import { isIpuz, readIpuz } from './ipuz.ts';
import { isJsonObject, symbolOf, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { isPartOf, isSolved, withProgress } from './position.ts';
import { gridOfCells, quoted, wrongLength } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { readRows } from './rows.ts';
import { SOLUTION_WORD, withSolutionsPaired } from './solutions.ts';
import { CELLS_ONLY, isCell } from './symbols.ts';
import { readRecord } from './text/record.ts';

const PROGRESS_KEY = /attempt|saved|state|progress|current/i;
const VARIANT_KEY = /cage|zone|region|thermo|arrow|diagonal|constraint/i;

/** A line of a drawn grid that cannot be a row of dashes for blanks. */
const RULE = /^(?=.*(\+|-{10}))[-+=| ]+$/;

const cellOf = (value: unknown): string => (value === -1 ? '' : symbolOf(value));

const isFlat = (values: readonly unknown[]): boolean => values.map(cellOf).every(isCell);

/** Ones and zeros beside a puzzle say which of its cells are given. */
const isMask = (reading: Reading): boolean =>
  reading.kind === 'puzzle' && reading.givens.every((digit) => digit <= 1);

function rowOf(value: unknown): string[] | undefined {
  if (typeof value === 'string') {
    const cells = value.replace(/[ ,|]/g, '');
    return cells.length <= 12 && CELLS_ONLY.test(cells) ? [...cells] : undefined;
  }
  const isRow = Array.isArray(value) && value.length >= 4 && value.length <= 25;
  return isRow && value.every((cell) => symbolOf(cell).length <= 2) ? value.map(cellOf) : undefined;
}

/** A value that is a grid by itself: a string, 81 cells, or rows. */
function readGrid(value: unknown, line: number): Reading[] | undefined {
  if (typeof value === 'string') {
    if (value.length < 16) return undefined;
    const lines = value.trim().split(/\r?\n/);
    return readRecord(lines.filter((text) => !RULE.test(text)).join('/'), line);
  }
  if (!Array.isArray(value)) return undefined;
  if (Math.abs(value.length - 81) < 10 && isFlat(value)) {
    const cells = value.map(cellOf);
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
  const grids = gridsAt((key) => !SOLUTION_WORD.test(key) && !PROGRESS_KEY.test(key));
  const puzzles = grids.every(isMask) ? grids : grids.filter((grid) => !isMask(grid));
  const progress = gridsAt((key) => PROGRESS_KEY.test(key));
  const [first = progress.at(0), ...others] = puzzles;
  if (!first) {
    const within = (areSolutions: boolean): Reading[] =>
      fields
        .filter((field) => !field.grids && SOLUTION_WORD.test(field.key) === areSolutions)
        .flatMap(({ value }) => readJson(value, line));
    const [inner, answers] = [within(false), within(true)];
    const isNoAnswer = (one: Reading): boolean => one.kind === 'problem' || !isSolved(one.givens);
    return inner.concat(inner.length > 0 ? answers.filter(isNoAnswer) : answers);
  }

  const variant = fields.find(
    ({ key, value }) =>
      VARIANT_KEY.test(key) && (value === true || (Array.isArray(value) && value.length > 0)),
  );
  if (variant)
    return [problem(message('variant.field', { field: quoted(variant.key), line }), line)];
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
