import { isIpuz, readIpuz } from './ipuz.ts';
import { isJsonObject, listOf, symbolOf, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { isPartOf, isSolved, withProgress } from './position.ts';
import { readCells } from './problems.ts';
import type { Reading } from './reading.ts';
import { readRows } from './rows.ts';
import { SOLUTION_WORD, withSolutionsPaired } from './solutions.ts';
import { CELLS_ONLY, isCell } from './symbols.ts';
import { readRecord } from './text/record.ts';
import { withoutClues } from './variants/cages.ts';
import { isFPuzzle, readFPuzzle } from './variants/f-puzzles.ts';
import { MAP_KEY, rulesStatedIn, type Stated } from './variants/json-rules.ts';
import { readSquare } from './variants/sizes.ts';
import {
  faultIn,
  isProblem,
  lackedRule,
  withRules,
  wrongLengthFor,
} from './variants/stated-rules.ts';
import { isSudokuPad, readSudokuPad } from './variants/sudokupad.ts';
import { notesIn } from './whole-record.ts';

const PROGRESS_KEY = /attempt|saved|state|progress|current/i;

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
  if (Math.abs(value.length - 81) < 10 && isFlat(value))
    return [readCells(value.map(cellOf), line)];
  if (value.length < 4 || value.length > 25) return undefined;
  const rows = value.map(rowOf);
  return rows.every((row) => row !== undefined) ? [readRows(rows, () => line)] : undefined;
}

/** With a size stated, any value of that many cells is a grid, and a `puzzle` must be one. */
function readStatedGrid(
  value: unknown,
  line: number,
  stated?: Stated,
  key?: string,
): Reading[] | undefined {
  if (!stated) return readGrid(value, line);
  const { size } = stated;
  const cells =
    typeof value === 'string' ? [...value.replace(/\s/g, '')] : listOf(value).flat().map(cellOf);
  const ruled = (grid: Reading): Reading =>
    grid.kind === 'problem'
      ? grid
      : stated.cages?.length === 0
        ? lackedRule('cages', line)
        : withRules(grid, { ...stated, size: size ?? Math.sqrt(grid.givens.length) });
  const isMeant = key === 'puzzle' && (typeof value === 'string' || Array.isArray(value));
  if (size === undefined || size === 9) {
    return (
      readGrid(value, line)?.map(ruled) ??
      (isMeant ? [wrongLengthFor(9, cells.length, line)] : undefined)
    );
  }
  const isGrid = cells.length === size * size && cells.every((cell) => cell.length <= 2);
  if (!isGrid && !isMeant) return readGrid(value, line)?.map(ruled);
  const fault = faultIn({ ...stated, size }, line);
  if (fault) return [fault];
  const grid = isGrid ? ruled(readSquare(cells, line)) : wrongLengthFor(size, cells.length, line);
  return grid.kind === 'puzzle' || isMeant ? [grid] : undefined;
}

function readObject(record: JsonObject, line: number, outer?: Stated): Reading[] {
  if (isIpuz(record)) return [readIpuz(record, line)];
  if (isFPuzzle(record)) return [readFPuzzle(record, line)];
  if (isSudokuPad(record)) return [readSudokuPad(record, line)];
  const stated = rulesStatedIn(record, outer, line);
  if (!stated || !isProblem(stated)) {
    const hasOwnCages = stated?.cages?.length && stated.cages !== outer?.cages;
    const readings = readFields(record, line, stated);
    if (!hasOwnCages) return readings;
    // A Killer needs no clues, so it may come with no grid, or with its solution alone.
    const size = stated.size ?? 9;
    const isAnswer =
      readings.length === 1 &&
      !('puzzle' in record) &&
      readings[0].kind === 'puzzle' &&
      isSolved(readings[0]);
    if (readings.length > 0 && !isAnswer) return readings;
    const killer = withRules(withoutClues(size, line), { ...stated, size });
    return withSolutionsPaired([killer, ...readings]);
  }
  const holdsPuzzle =
    'puzzle' in record || 'cages' in record || readFields(record, line).length > 0;
  return holdsPuzzle ? [stated] : [];
}

/** An object's keys tell the puzzle from its solution and from progress. */
function readFields(record: JsonObject, line: number, stated?: Stated): Reading[] {
  const fields = Object.entries(record)
    .filter(([key]) => key !== 'rules' && !(key === 'name' && 'puzzle' in record))
    .filter(([key]) => !(stated && MAP_KEY.test(key)))
    .map(([key, value]) => ({ key, value, grids: readStatedGrid(value, line, stated, key) }));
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
        .flatMap(({ value }) => readJson(value, line, stated));
    const [inner, answers] = [within(false), within(true)];
    const isNoAnswer = (one: Reading): boolean => one.kind === 'problem' || !isSolved(one);
    return inner.concat(inner.length > 0 ? answers.filter(isNoAnswer) : answers);
  }

  if (first.kind === 'problem' || others.length > 0) return withSolutionsPaired([first, ...others]);

  const [solved] = gridsAt((key) => SOLUTION_WORD.test(key));
  const [puzzle] = withSolutionsPaired(solved ? [first, solved] : [first]);
  const [played] = progress;
  const digits =
    played?.kind === 'puzzle' && isPartOf(first.givens, played.givens) && played.givens;
  const title = record.name ?? record.title;
  const name = typeof title === 'string' ? cleanName(title) : undefined;
  const notes = notesIn(record.notes, first.givens.length);
  const position = withProgress(first.givens, digits || undefined, notes);
  return [{ ...puzzle, ...position, ...(name && { name }) }];
}

/** Every puzzle in a parsed JSON value, whose depth has been checked. */
export function readJson(value: unknown, line: number, stated?: Stated): Reading[] {
  if (isJsonObject(value)) return readObject(value, line, stated);
  const grids = readStatedGrid(value, line, stated);
  if (grids || !Array.isArray(value)) return grids ?? [];
  const readings = value.flatMap((item) => readJson(item, line, stated));
  return value.length === 2 ? withSolutionsPaired(readings) : readings;
}
