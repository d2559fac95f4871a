import { dsvFormat } from 'd3-dsv';
import { message } from '../../text/message.ts';
import { cleanName } from '../names.ts';
import { isFullAndValid } from '../position.ts';
import { problem, type Reading } from '../reading.ts';
import { leadsToSolution, SOLUTION_WORD } from '../solutions.ts';

/** What a data set's header says. A column that is not there is -1. */
export interface Columns {
  readonly delimiter: string;
  readonly puzzle: number;
  readonly solution: number;
  readonly name: number;
  readonly rules: number;
  readonly variant: number;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const PUZZLE_COLUMN = /puzzle|quiz|sudoku|question|grid|board|givens|problem|r[äa]e?tsel|grille/i;
const NAME_COLUMN = /^(name|title|label|nom|nome|nombre|naam|tit(el|re|olo)|título)$/i;
/** Anything of this length without a space is a grid or a link, not a name. */
const LONG_FIELD = /[^\s,;:|]{60,}/g;
/** What `nonet rate` adds to a line: a level or a verdict, a rating and a technique. */
const RATED = /\t[a-z]{4,10}\t(\d+\.\d|-)\t[a-z\d-]+\s*$/;

export const fieldsOf = (text: string, delimiter: string): string[] =>
  text.includes('"') ? (dsvFormat(delimiter).parseRows(text)[0] ?? []) : text.split(delimiter);

export function columnsOf(text: string): Columns | undefined {
  const delimiter = DELIMITERS.find((candidate) => text.includes(candidate));
  if (!delimiter || text.length > 2000) return undefined;
  const titles = fieldsOf(text, delimiter).map((title) => title.trim());
  const find = (pattern: RegExp, except: RegExp): number =>
    titles.findIndex((title) => title.length < 24 && pattern.test(title) && !except.test(title));
  const isNumeric = /count|number|\bn_|num_|_?id$/i;
  const puzzle = find(
    PUZZLE_COLUMN,
    new RegExp(`${SOLUTION_WORD.source}|${isNumeric.source}`, 'i'),
  );
  const solution = find(SOLUTION_WORD, isNumeric);
  const name = find(NAME_COLUMN, isNumeric);
  const rules = titles.indexOf('rules');
  const variant = find(/^variant$/i, isNumeric);
  return puzzle >= 0 && Math.max(solution, name, rules, variant) >= 0
    ? { delimiter, puzzle, solution, name, rules, variant }
    : undefined;
}

const withoutApostrophe = (field?: string): string | undefined =>
  field?.replace(/^'(?=[=+\-@\d.])/, '');

/** A row that has JSON in its `rules` column, or names a variant, as the record that it stands for. */
export function recordInRow(raw: string, columns: Columns | undefined): string | undefined {
  if (!columns || Math.max(columns.rules, columns.variant) < 0) return undefined;
  const fields = fieldsOf(raw, columns.delimiter);
  const rules = fields[columns.rules]?.startsWith('{') ? fields[columns.rules] : undefined;
  const variant = fields[columns.variant];
  if (!rules && !(variant && fields[columns.puzzle]?.length >= 16)) return undefined;
  const [puzzle, solution, name] = [columns.puzzle, columns.solution, columns.name].map(
    (column) => withoutApostrophe(fields[column]) || undefined,
  );
  const rest = JSON.stringify({ puzzle: puzzle ?? '', solution, name, variant });
  return rules ? `{"rules":${rules},${rest.slice(1)}` : rest;
}

/** The header of a table with a column a cell, whose first column numbers the puzzles. */
export const isIndexedHeader = (text: string): boolean =>
  /^"?(id|index|no\.?|)"?[,;\t]/i.test(text) &&
  [82, 163].includes(text.split(/[,;\t]/, 164).length);

export const withoutIndex = (text: string): string => text.replace(/^"?\d+"?[,;\t]/, '');

/** The sums under a table: that of a column of puzzles has about 81 digits too. */
export const isTotalRow = (text: string): boolean =>
  /^"?(totals?|sum)"?[,;\t]/i.test(text) && !/\.\./.test(text);

/** Whether a table's row has something in its puzzle's column that was meant as a puzzle. */
export function fillsPuzzleColumn(text: string, columns: Columns | undefined): boolean {
  if (!columns || text.length > 5000 || !text.includes(columns.delimiter)) return false;
  const field = fieldsOf(text, columns.delimiter)[columns.puzzle] ?? '';
  return /^[^#%/\s]\S{11}/.test(field) && /[1-9]/.test(field) && !/\p{L}{3} /u.test(field);
}

/**
 * A row whose name begins as a comment does: `#1 Monday` and then a puzzle. In a puzzle that is
 * commented out, the mark stands right before the cells.
 */
export function isNamedRow(text: string): boolean {
  const start = text.slice(0, 1000).search(/[\d._*xX-]{70}/);
  if (start < 0 || !/[1-9]/.test(text.slice(start, start + 70))) return false;
  const before = text.slice(0, start);
  return /^#\d|^#.*[,;\t|] ?["']?$|^[%/].*[,;\t|]["']?$/.test(before) && !leadsToSolution(before);
}

/**
 * A record without its name, which is text even if it looks like a puzzle or a link, and without
 * the lists in its other columns.
 */
export function withoutOtherColumns(text: string, columns: Columns | undefined): string {
  if (!columns || (columns.name < 0 && !text.includes('"'))) return text;
  const { delimiter, puzzle, solution, name } = columns;
  const fields = fieldsOf(text, delimiter);
  if ((fields[puzzle]?.length ?? 0) <= 40) return text;
  return fields
    .filter(
      (field, at) => at === puzzle || at === solution || (at !== name && !field.includes(',')),
    )
    .map((field) => (field.includes(delimiter) ? `"${field.replaceAll('"', '')}"` : field))
    .join(delimiter);
}

/** With no header, the first field that has a word in it. */
function nameBeside(raw: string): string | undefined {
  if (raw.length > 600) return undefined;
  const rest = raw.replace(RATED, '').replace(LONG_FIELD, '\t');
  const field = rest.split(/[\t,;|]/).find((text) => /\p{L}{2}/u.test(text));
  return field?.replace(/^(?!#\d)[\s#/":=-]+|[\s":=]+$/g, '');
}

/** Applies what the rest of the line and the header say to a record of one puzzle. */
export function labelled(record: Reading[], raw: string, columns: Columns | undefined): Reading[] {
  const [first] = record;
  const fields = columns && raw.includes(columns.delimiter) && fieldsOf(raw, columns.delimiter);
  if (!fields) {
    const name = record.length === 1 ? cleanName(nameBeside(raw)) : undefined;
    return name && first.kind === 'puzzle' ? [{ ...first, name }] : record;
  }

  const isLong = (column: number): boolean => (fields[column]?.length ?? 0) > 40;
  let readings = record;
  // What stands in the solution's column is no puzzle, however wrong a solution it is.
  if (isLong(columns.solution) && record.length === 2 && isLong(columns.puzzle)) {
    readings = [record[columns.puzzle < columns.solution ? 0 : 1]];
  } else if (isLong(columns.solution) && record.length === 1 && first.kind === 'puzzle') {
    if (!first.solution && !isLong(columns.puzzle) && isFullAndValid(first)) {
      return [problem(message('reader.solutionOnly', { line: first.line }), first.line)];
    }
  }
  const name = cleanName(withoutApostrophe(fields[columns.name]));
  return name ? readings.map((one) => (one.kind === 'puzzle' ? { ...one, name } : one)) : readings;
}
