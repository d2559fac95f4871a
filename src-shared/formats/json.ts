import { cellTextOf, GRID_KEY, readJsonGrid } from './json-grids.ts';
import { lineOfItem } from './json-item-lines.ts';
import { isIpuz, readIpuz } from './ipuz.ts';
import { holdsAnything, isJsonObject, listOf, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { isPartOf, isFullAndValid, withProgress } from './position.ts';
import { badRecord } from './problems.ts';
import type { Reading } from './reading.ts';
import { SOLUTION_WORD, withSolutionsPaired } from './solutions.ts';
import { withoutClues } from './variants/cages.ts';
import { isFPuzzle, readFPuzzle } from './variants/f-puzzles.ts';
import { MAP_KEY, rulesStatedIn, type Stated } from './variants/json-rules.ts';
import { readSquare } from './variants/sizes.ts';
import {
  faultIn,
  hasOnlyMistypedSums,
  isProblem,
  unsupportedRule,
  withRules,
  wrongLengthFor,
} from './variants/stated-rules.ts';
import { isSudokuPad, readSudokuPad } from './variants/sudokupad.ts';
import { notesIn } from './whole-record.ts';

const PROGRESS_KEY = /attempt|saved|state|progress|current/i;

/** Ones and zeros beside a puzzle say which of its cells are given. */
const isMask = (reading: Reading): boolean =>
  reading.kind === 'puzzle' && reading.givens.every((digit) => digit <= 1);

/** With a size stated, any value of that many cells is a grid, and a `puzzle` must be one. */
function readStatedGrid(
  value: unknown,
  line: number,
  stated?: Stated,
  key?: string,
): Reading[] | undefined {
  if (!stated) return readJsonGrid(value, line, key);
  const { size } = stated;
  const cells =
    typeof value === 'string'
      ? [...value.replace(/\s/g, '')]
      : listOf(value).flat().map(cellTextOf);
  const ruled = (grid: Reading): Reading =>
    grid.kind === 'problem'
      ? grid
      : stated.cages?.length === 0
        ? unsupportedRule('cages', line)
        : withRules(grid, { ...stated, size: size ?? Math.sqrt(grid.givens.length) });
  const isMeant = key === 'puzzle' && (typeof value === 'string' || Array.isArray(value));
  if (size === undefined || size === 9) {
    return (
      readJsonGrid(value, line, key)?.map(ruled) ??
      (isMeant ? [wrongLengthFor(9, cells.length, line)] : undefined)
    );
  }
  const isGrid = cells.length === size * size && cells.every((cell) => cell.length <= 2);
  if (!isGrid && !isMeant) return readJsonGrid(value, line, key)?.map(ruled);
  const fault = faultIn({ ...stated, size }, line);
  if (fault && !(isGrid && isMeant && hasOnlyMistypedSums({ ...stated, size }))) return [fault];
  const grid = isGrid ? ruled(readSquare(cells, line)) : wrongLengthFor(size, cells.length, line);
  return grid.kind === 'puzzle' || isMeant ? [grid] : undefined;
}

/** A Killer needs no clues, so it may come with no grid, or with its solution alone. */
function withKiller(readings: Reading[], stated: Stated, line: number): Reading[] {
  if (!readings.every((one) => one.kind === 'puzzle' && isFullAndValid(one))) return readings;
  const size = stated.size ?? 9;
  const killer = withRules(withoutClues(size, line), { ...stated, size });
  return withSolutionsPaired([killer, ...readings]);
}

function readObject(record: JsonObject, line: number, outer?: Stated): Reading[] {
  if (isIpuz(record)) return [readIpuz(record, line)];
  if (isFPuzzle(record)) return [readFPuzzle(record, line)];
  if (isSudokuPad(record)) return [readSudokuPad(record, line)];
  const stated = rulesStatedIn(record, outer, line);
  if (!stated || !isProblem(stated)) {
    const readings = readFields(record, line, stated);
    const hasOwnCages = stated?.cages?.length && stated.cages !== outer?.cages;
    return hasOwnCages && !('puzzle' in record) ? withKiller(readings, stated, line) : readings;
  }
  const holdsPuzzle =
    'puzzle' in record || 'cages' in record || readFields(record, line).length > 0;
  return holdsPuzzle ? [stated] : [];
}

/** An object's keys tell the puzzle from its solution and from progress. */
function readFields(record: JsonObject, line: number, stated?: Stated): Reading[] {
  const fields = Object.entries(record)
    .filter(
      ([key]) => key !== 'rules' && key !== 'notes' && !(key === 'name' && 'puzzle' in record),
    )
    .filter(([key]) => !(stated && 'regions' in stated && MAP_KEY.test(key)))
    .map(([key, value]) => ({
      key,
      value,
      grids:
        readStatedGrid(value, line, stated, key) ??
        (isCutShort(value) && !GRID_KEY.test(key) ? [badRecord(line)] : undefined),
    }));
  const gridsAt = (wanted: (key: string) => boolean): Reading[] =>
    fields.flatMap(({ key, grids }) => (grids && wanted(key) ? grids : []));
  const grids = gridsAt((key) => !SOLUTION_WORD.test(key) && !PROGRESS_KEY.test(key));
  const puzzles = grids.every(isMask) ? grids : grids.filter((grid) => !isMask(grid));
  const progress = gridsAt((key) => PROGRESS_KEY.test(key));
  const [first = progress.at(0), ...others] = puzzles;
  if (!first) {
    const within = (areSolutions: boolean): Reading[] =>
      readAll(
        fields
          .filter((field) => !field.grids && SOLUTION_WORD.test(field.key) === areSolutions)
          .map(({ value }) => value),
        line,
        (value) => readWithin(value, line, stated),
      );
    const [inner, answers] = [within(false), within(true)];
    const isNoAnswer = (one: Reading): boolean => one.kind === 'problem' || !isFullAndValid(one);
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

/** A puzzle that was cut short, and no date, version or id. */
const isCutShort = (value: unknown): boolean =>
  typeof value === 'string' && /^[\d.]{4,80}$/.test(value) && /\d\.\.|\.\.\d/.test(value);

/** Whether a value that gave no puzzle was meant to hold one, as a neighbour in its list does. */
function isMeantAsPuzzle(value: unknown, neighbour?: unknown): boolean {
  if (typeof value === 'string')
    return typeof neighbour === 'string' && (/\d[\d.]{8}/.test(value) || isCutShort(value));
  if (Array.isArray(value)) {
    const isAlike = Array.isArray(neighbour) && typeof value[0] === typeof neighbour[0];
    return isAlike && readJsonGrid(neighbour, 1) !== undefined;
  }
  if (!isJsonObject(value)) return false;
  return Object.keys(value).some((key) =>
    isJsonObject(neighbour)
      ? key in neighbour &&
        (GRID_KEY.test(key) || readJsonGrid(neighbour[key], 1, key) !== undefined)
      : neighbour === undefined && GRID_KEY.test(key),
  );
}

/** A bad record beside a good one is named. */
function readAll(
  items: readonly unknown[],
  line: number,
  read: (item: unknown, line: number) => Reading[],
): Reading[] {
  const lineAt = (index: number): number => lineOfItem(items, index) ?? line;
  const found = new Map<number, Reading[]>();
  items.forEach((item, index) => {
    const readings = read(item, lineAt(index));
    if (readings.length > 0) found.set(index, readings);
  });
  if (found.size === 0) return [];
  const [first] = found.keys();
  return items.flatMap(
    (item, index) =>
      found.get(index) ?? (isMeantAsPuzzle(item, items[first]) ? badRecord(lineAt(index)) : []),
  );
}

/** What a value that is no grid holds further in. */
function readWithin(value: unknown, line: number, stated?: Stated): Reading[] {
  if (isJsonObject(value)) return holdsAnything(value) ? readObject(value, line, stated) : [];
  const readings = readAll(listOf(value), line, (item, at) => readValue(item, at, stated));
  return listOf(value).length === 2 ? withSolutionsPaired(readings) : readings;
}

const readValue = (value: unknown, line: number, stated?: Stated): Reading[] =>
  readStatedGrid(value, line, stated) ?? readWithin(value, line, stated);

/** Every puzzle in a parsed JSON value, whose depth has been checked. */
export function readJson(value: unknown, line: number): Reading[] {
  const readings = readValue(value, line);
  return readings.length === 0 && isMeantAsPuzzle(value) ? [badRecord(line)] : readings;
}
