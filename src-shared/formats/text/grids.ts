import { message } from '../../text/message.ts';
import { inGroups } from '../lists.ts';
import { gridOfRows, wrongLength } from '../problems.ts';
import { problem, type Reading } from '../reading.ts';
import { LABELS, readRows } from '../rows.ts';
import { readDrawnJigsaw } from '../variants/drawings.ts';
import { OTHER_SIZES } from '../variants/sizes.ts';
import { bestCut, type Cut } from './dialects.ts';
import { isTiny, type GridLine } from './grid-line.ts';
import { rowsOf, type Row } from './grid-rows.ts';
import type { Heading } from './heading.ts';
import { waysToPickNines } from './nine-of.ts';
import { readPencilMarks } from './pencil-marks.ts';
import { looseCellsOf } from './row-text.ts';
import { sideBySide } from './side-by-side.ts';

interface Found {
  readonly reading: Reading;
  readonly heading?: Heading;
}

/** A count, a size or a puzzle's number has no more characters than this. */
const LONGEST_NUMBER = 4;
const MOST_CAPTIONS = 4;

const isWhole = (row: Row): boolean => row.cells.length === 9;
const hasDigits = (row: Row): boolean => row.cells.some((cell) => /[1-9]/.test(cell));
const cellsOf = (rows: readonly Row[]): (readonly string[])[] => rows.map((row) => row.cells);

function twoReadings(rows: readonly Row[], lines: 'rows' | 'columns'): Found {
  const [{ line }] = rows;
  return {
    reading: problem(
      message('reader.twoReadings', { line, lines }),
      line,
      gridOfRows(cellsOf(rows)),
    ),
  };
}

function readOne(rows: readonly Row[], cut: Cut, heading = rows[0].heading): Found {
  if (cut.hasDoubtfulColumns) return twoReadings(rows, 'columns');
  const lineOfRow = (row: number): number => rows[row].line;
  const cells = cellsOf(rows);
  const isMarks = cut.arePencilMarks && rows.length === 9 && rows.every(isWhole);
  return {
    reading: isMarks ? readPencilMarks(cells.flat(), lineOfRow) : readRows(cells, lineOfRow),
    heading,
  };
}

/** Leaves out the numbers and column labels that stand between whole grids. */
function withoutCaptions(rows: readonly Row[]): readonly Row[] {
  const whole = rows.filter(isWhole);
  const isLabels = (row?: Row): boolean => LABELS.test(row?.cells.join('') ?? '');
  if (rows.length === 10 && isLabels(rows[0])) return rows.slice(1);
  if (rows.length === 11 && isLabels(rows[0]) && isLabels(rows[10])) return rows.slice(1, 10);
  if (whole.length === rows.length || rows.length === 9) return rows;

  const kept: Row[] = [];
  let skipped = 0;
  for (const row of rows) {
    const isCaption =
      row.cells.length <= LONGEST_NUMBER ||
      (!isWhole(row) && row.cells.length < 14 && whole.length % 9 === 0);
    if (isCaption && kept.length % 9 === 0 && skipped < MOST_CAPTIONS) skipped++;
    else {
      kept.push(skipped > 0 ? { ...row, gap: Infinity } : row);
      skipped = 0;
    }
  }
  return kept.length > 0 && kept.length % 9 === 0 ? kept : rows;
}

/** Splits at the widest gaps, unless those only part bands or rows. */
function partsOf(rows: readonly Row[]): Row[][] | undefined {
  const widest = Math.max(...rows.slice(1).map((row) => row.gap));
  const parts: Row[][] = [];
  rows.forEach((row, at) => {
    if (at === 0 || row.gap === widest) parts.push([]);
    parts[parts.length - 1].push(row);
  });
  const grids = parts.filter((part) => part.length > 6).length;
  const isSplit = grids > 1 || parts.some((part) => part.length >= 9);
  return widest > 0 && parts.length > 1 && isSplit ? parts : undefined;
}

/** For counting the rows of a grid that is wrong, but never so as to make it seem right. */
function withoutMargins(rows: readonly Row[]): readonly Row[] {
  const sure = rows.filter((row) => !row.isOptional);
  return sure.length > 0 && sure.length !== 9 ? sure : rows;
}

/** A few numbers of different lengths, such as a program's counts. */
const isFigures = ({ text }: Row): boolean =>
  /^[\d\s]{1,24}$/.test(text) && new Set(text.match(/\d+/g)?.map(({ length }) => length)).size > 1;

/** What is too little for a grid: numbers above a list, or whole puzzles that were cut short. */
function readScraps(rows: readonly Row[]): Found[] {
  return rows
    .filter(({ cells }) => cells.length > LONGEST_NUMBER)
    .filter((row) => hasDigits(row) && !isFigures(row) && !LABELS.test(row.cells.join('')))
    .map(({ cells, line }) => ({ reading: wrongLength(line, cells.length, cells) }));
}

function readStack(all: readonly Row[], cut: Cut): Found[] {
  if (all.length === 9) {
    return all.every((row) => row.cells.length > 25) ? readScraps(all) : [readOne(all, cut)];
  }
  if (!all.some(hasDigits)) return [];
  const parts = partsOf(all);
  if (parts) return parts.flatMap((part) => readStack(part, cut));

  const rows = withoutCaptions(all);
  const ways = waysToPickNines(rows.map((row) => row.isOptional));
  const [picked] = ways.map((way) => way.map((at) => rows[at]));
  if (ways.length > 1) return [twoReadings(picked, 'rows')];
  if (picked?.some(isWhole)) {
    const headingOf = (grid: Row[], at: number): Heading | undefined =>
      grid[0].heading ?? (at === 0 ? all[0].heading : undefined);
    return inGroups(picked, 9).map((grid, at) => readOne(grid, cut, headingOf(grid, at)));
  }
  const rowLike = rows.filter((row) => Math.abs(row.cells.length - 9) <= 2);
  if (rowLike.length < 2) return readScraps(rows);
  return [readOne(rows.length > 9 ? withoutMargins(rows) : rows, cut)];
}

/** The lines as square grids of another size, with cells spaced or side by side. */
function readOtherSizes(all: readonly GridLine[]): Found[] | undefined {
  const lines = all.filter(({ text }) => /[\p{L}\d]|^[\s.|,]+$|^[;\t]+$/u.test(text));
  const ways: ((text: string) => readonly string[])[] = [
    (text) => text.match(/[\w.*-]+/g) ?? [],
    looseCellsOf,
    (text) => text.split(/[,;\t]/).map((field) => field.replace(/["' ]/g, '')),
  ];
  for (const cellsIn of ways) {
    const cut = lines.map((line) => ({ ...line, cells: cellsIn(line.text) }));
    const size = cut.at(-1)?.cells.length ?? 0;
    if (!OTHER_SIZES.includes(size)) continue;
    // A line that gives the size may come first.
    const rows = cut[0].cells.length === size ? cut : cut.slice(1);
    const cells = rows.flatMap((row) => row.cells);
    const isSquare = rows.length % size === 0 && rows.every((row) => row.cells.length === size);
    if (!isSquare || cells.some((cell) => cell.length > (size > 9 ? 2 : 1))) continue;
    if (size === 8 && cells.includes('9')) continue;
    return inGroups(rows, size).map((grid, at) => ({
      reading: readRows(
        grid.map((row) => row.cells),
        () => grid[0].number,
      ),
      heading: grid[0].heading ?? (at === 0 ? all[0].heading : undefined),
    }));
  }
  return undefined;
}

/** One puzzle written as a column of 81 cells, or as three lines of a band each. */
function readFolded(lines: readonly GridLine[]): Found | undefined {
  if (lines.length !== 81 && lines.length !== 3) return undefined;
  const pieces = lines.map(({ text }) => looseCellsOf(text));
  if (pieces.some((cells) => cells.length * lines.length !== 81)) return undefined;
  const [{ number, heading }] = lines;
  const reading = readRows(inGroups(pieces.flat(), 9), () => number);
  return reading.kind === 'puzzle' && reading.givens.some(Boolean)
    ? { reading, heading }
    : undefined;
}

/** Every grid in lines of one style, or what keeps them from being grids. */
export function readGrids(lines: readonly GridLine[]): Found[] {
  const isCount = lines.length === 1 && lines[0].isFirst && /^\s*\d{1,8}\s*$/.test(lines[0].text);
  if (lines.length === 0 || isCount) return [];
  const texts = lines.map((line) => line.text);
  if (lines.length > 9 && lines.length !== 81 && texts.every(isTiny)) return [];
  const jigsaw = readDrawnJigsaw(texts, lines[0].number);
  if (jigsaw) return [{ reading: jigsaw, heading: lines[0].heading }];
  const cut = bestCut(texts);
  const folded = cut.arePencilMarks ? undefined : readFolded(lines);
  if (folded) return [folded];
  const found = readStack(rowsOf(lines, cut), cut);
  if (found.some(({ reading }) => reading.kind === 'puzzle')) return found;
  const abreast = sideBySide(lines).flatMap(readGrids);
  if (abreast.length > 0 && abreast.every(({ reading }) => reading.kind === 'puzzle')) {
    return abreast.sort((a, b) => (a.reading.line ?? 0) - (b.reading.line ?? 0));
  }
  return readOtherSizes(lines) ?? found;
}
