import { message } from '../../text/message.ts';
import { inGroups } from '../lists.ts';
import { gridOfCells, wrongLength, wrongRowLength } from '../problems.ts';
import { problem, type Reading } from '../reading.ts';
import { withSolutionsPaired } from '../solutions.ts';
import { CELLS_ONLY, isCell } from '../symbols.ts';
import { NUMBERED_COLUMNS } from './grid-line.ts';
import { arePencilMarks, readPencilMarks } from './pencil-marks.ts';
import { WORD } from './row-text.ts';

const SEPARATORS = /[\s,;:|"'`=()[\]{}<>/\\+]+/;
const ROW_ENDS = [/[\]})]/, '/', '|', ';', ',', /\s/];
const FEWEST_CELLS = 60;
const LONGEST_LINE = 5000;

const cellWordsIn = (text: string): string[] =>
  text.split(SEPARATORS).filter((word) => CELLS_ONLY.test(word));

const isAscending = (word: string): boolean => /^1?2?3?4?5?6?7?8?9?$/.test(word);

/** One grid, or a grid and its solution. */
function readGridAndSolution(cells: readonly string[], line: number): Reading[] | undefined {
  if (cells.length !== 81 && cells.length !== 162) return undefined;
  const grids = cells.length === 81 ? [cells] : [cells.slice(0, 81), cells.slice(81)];
  const record = withSolutionsPaired(
    grids.map((grid) => ({ kind: 'puzzle', line, givens: gridOfCells(grid) })),
  );
  return record.length === 1 ? record : undefined;
}

/** A spreadsheet's row with a column a cell, where an empty field is a blank. */
function readFields(text: string, line: number): Reading[] | undefined {
  const fields = text.split(/[,;\t]/).map((field) => field.replace(/["' ]/g, ''));
  if (WORD.test(fields[0])) fields.shift();
  if (WORD.test(fields.at(-1) ?? '')) fields.pop();
  const isSpread = fields.length >= 70 && fields.slice(20).some((field) => /[1-9]/.test(field));
  if (!isSpread || !fields.every(isCell) || !fields.slice(0, -1).includes('')) return undefined;
  return readGridAndSolution(fields, line) ?? [wrongLength(line, fields.length, fields)];
}

/** Such as the cells' places in the order in which to fill them, or flags for the clues. */
const isListOfNumbers = (words: readonly string[]): boolean =>
  words.filter((word) => word.length === 2).length > 9 ||
  words.every((word) => /^[01]$/.test(word));

/** Where one field of a record holds a whole grid, an id beside it is not one of the cells. */
function readLongFields(text: string, line: number): Reading[] | undefined {
  const fields = text.match(/"[^"]*"|[^,;\t]+/g) ?? [];
  const long = fields.filter((field) => {
    const words = cellWordsIn(field);
    return words.join('').length >= FEWEST_CELLS && !isListOfNumbers(words);
  });
  if (fields.length < 2) return undefined;
  const record = long.flatMap((field) => readSpreadLine(field, line) ?? []);
  return record.length > 0 ? withSolutionsPaired(record) : undefined;
}

/** Row, column and digit, in reading order. Twenty-seven of them would pass for 81 cells. */
const isListOfClues = (words: readonly string[]): boolean =>
  words.every((word, at) => /^\d\d[1-9]$/.test(word) && word > (words[at - 1] ?? ''));

/** Counts only groups of one length, so that a rating cannot make up for a missing cell. */
function longestEvenRun(words: readonly string[]): string[] {
  let longest = '';
  let run = '';
  words.forEach((word, at) => {
    const isCells = CELLS_ONLY.test(word) && 27 % word.length === 0;
    run = !isCells ? '' : word.length === words[at - 1]?.length ? run + word : word;
    if (run.length > longest.length) longest = run;
  });
  return [...longest];
}

/** A whole puzzle on one line, with separators between its cells, boxes or rows. */
export function readSpreadLine(whole: string, line: number): Reading[] | undefined {
  if (whole.length < 75 || whole.length > LONGEST_LINE || !/[1-9]/.test(whole)) return undefined;
  const text = whole
    .replaceAll('\\n', '/')
    .replace(/\b(None|null)\b/g, '.')
    .replace(/^([^:]{0,30}\p{L}[^:]{0,30}|\d{1,7}):/u, '');
  const fields = readFields(text, line) ?? readLongFields(text, line);
  if (fields) return fields;

  const words = cellWordsIn(text);
  const cells = words.join('');
  const isPencilMarks = words.length <= 11 && words.every(isAscending);
  const isNumberedHeader = NUMBERED_COLUMNS.test(text);
  const isOneRow = /e\+00\b/i.test(text);
  const isDecoration = cells.replace(/\D/g, '').length < 8;
  if (
    cells.length < FEWEST_CELLS ||
    isPencilMarks ||
    isNumberedHeader ||
    isOneRow ||
    isDecoration
  ) {
    return undefined;
  }

  if (words.length === 81 && words.every(isAscending) && arePencilMarks(inGroups(words, 9))) {
    return [readPencilMarks(words, () => line)];
  }
  if (isListOfClues(words)) {
    return [problem(message('reader.listOfClues', { line }), line)];
  }

  for (const end of ROW_ENDS) {
    const rows = text
      .split(end)
      .map((part) => cellWordsIn(part).join(''))
      .filter(Boolean);
    const uneven = rows.findIndex((row) => row.length !== 9);
    const areRows = rows.length === 9 && rows.filter((row) => row.length === 9).length > 4;
    if (areRows && uneven >= 0) return [wrongRowLength(line, rows, uneven)];
  }
  const run = longestEvenRun(text.split(SEPARATORS));
  const record = readGridAndSolution(run, line);
  if (record) return record;
  // Prose and tables of figures are not bad lines.
  if (run.length < FEWEST_CELLS && /\p{L}{3}/u.test(text)) return undefined;
  if (cells.length !== 81) return [wrongLength(line, cells.length, cells)];
  return [problem(message('reader.unevenGroups', { line }), line, gridOfCells(cells))];
}
