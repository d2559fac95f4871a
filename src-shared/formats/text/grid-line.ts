import type { Heading } from './heading.ts';

/** A line that may be a row or a border of a grid. */
export interface GridLine {
  readonly number: number;
  readonly text: string;
  /** How many empty lines and comments stand directly above. */
  readonly gap: number;
  readonly heading?: Heading;
}

const LONGEST_LINE = 1500;
const SEPARATORS = /[\s,;:|!+="'`()[\]{}<>/\\&]+/g;
/** Three letters that are not one sign for a blank, repeated; or two of a script with short words. */
const WORD = /(\p{L})(?!\1\1|[xX]{2})\p{L}{2}|\p{Lo}/u;
const DATE =
  /^\W*((19|20)\d\d([-./]?)[01]\d\3[0-3]\d|[0-3]?\d[-./][0-3]?\d[-./](19|20)\d\d)(?![\d.-])/;

export const NUMBERED_COLUMNS = /\b10\W+11\W+12\W+13\W+14\W+15\W+16\W+17\b/;

/** Every character that is not a separator. */
export const looseCellsOf = (text: string): string[] => [...text.replace(SEPARATORS, '')];

/** A line of tabs or of nine spaces may be an empty row, and is not simply empty. */
export const isEmptyLine = (text: string): boolean => text.length < 8 && text.trim() === '';

export function isComment(text: string): boolean {
  if (!/^\s*(#|\/\/|%)/.test(text)) return false;
  const isNumbered = /^\s*#\d+[.:)]?\s+[\d.]{70}/.test(text);
  const hasHashesForBlanks =
    /^[#1-9\s|,]+$/.test(text) &&
    /#.*#/.test(text) &&
    (looseCellsOf(text).length === 9 || /^(#*\d){8}/.test(text));
  return !isNumbered && !hasHashesForBlanks;
}

function isRow(text: string): boolean {
  if (WORD.test(text) || !/[\d.]|[,;\t]{8}/.test(text)) return false;
  const fields = text.split(/[,;\t]/);
  return (
    looseCellsOf(text).length === 9 ||
    (fields.length > 9 && fields.every((field) => field.length <= 3))
  );
}

/** Takes off what people write beside a row: a label, the start of a statement, a sum, a remark. */
function withoutRemarks(text: string): string {
  const unlabelled = text.replace(/^\s*(row|line) ?\d\s*[:=|,;\t ]/i, '');
  const opening = /^[^"'=]*\p{L}[^"'=]*[=(:]\s*(?:[\p{L}.[\] ]+[({]\s*)?(?=["'[{])/u.exec(
    unlabelled.slice(0, 80),
  );
  const body = unlabelled.slice(opening?.[0].length ?? 0);
  const remark = body.search(/\s(=|#\s|\/\/|<-)|\s#\p{L}|[,;\t ]45\s*$/u);
  const cuts = [remark, body.search(WORD)].filter((cut) => cut > 0).sort((a, b) => a - b);
  const row = [...cuts.map((cut) => body.slice(0, cut)), body].find(isRow);
  return row ?? unlabelled;
}

/** `5.0`, `5.` and `05`, as numeric libraries print a cell. */
function withoutNumberFormat(text: string): string {
  const words = text.split(SEPARATORS).filter(Boolean);
  const isTable = text.split(/[,;\t]/).length >= 9;
  if (words.length !== 9 && !isTable) return text;
  if (words.every((word) => /^(\d\.0*|\.)$/.test(word))) return text.replace(/(\d)\.0*/g, '$1');
  return words.every((word) => /^0\d$/.test(word)) ? text.replace(/0(\d)/g, '$1') : text;
}

function isHeading(text: string): boolean {
  const isRowLength = looseCellsOf(text).length === 9;
  // A row does not mix 0 with dots or dashes for its blanks.
  if (DATE.test(text) && (!isRowLength || text.includes('0'))) return true;
  if (!isRowLength && /^\s*[-=*_]{2,} \d{1,4} [-=*_]{2,}\s*$/.test(text)) return true;
  const isColumnSums = /^\W*(45\W+){8}45\b/.test(text);
  const isColumnLabels = /^\W*(c?[a1]\W+c2\W+c3|a\W*b\W*c\W*d)/i.test(text);
  const isHash = /^\s*(?=.*[a-df].*[a-df])[\da-f]{12,}\s*$/.test(text);
  if (isColumnSums || isColumnLabels || isHash || NUMBERED_COLUMNS.test(text)) return true;
  // One word among eight cells is a mistyped cell.
  const words = text.trim().split(/\s*[,;\t]\s*| +/);
  return (
    WORD.test(text) &&
    !(words.length === 9 && words.filter((word) => /^[\d.]$/.test(word)).length === 8)
  );
}

/** The part of a line that belongs to a grid, or nothing if the line is a heading. */
export function gridTextOf(line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  if (/^[\d.]{9}$/.test(line) && !DATE.test(line)) return line;
  const text = withoutNumberFormat(
    withoutRemarks(line.replace(/\b(None|null|nil|nan|NaN|NA)\b/g, '.')),
  );
  if (!isHeading(text)) return text;
  // The rows of a 16×16 grid are full of letters.
  const cells = looseCellsOf(text);
  const isLargeRow =
    [12, 16, 25].includes(cells.length) &&
    /^[\dA-Y.]+$/.test(cells.join('')) &&
    /\d/.test(text) &&
    !/\p{L}{2} /u.test(text);
  return isLargeRow && WORD.test(text) ? text : undefined;
}
