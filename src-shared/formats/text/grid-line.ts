import type { Heading } from './heading.ts';
import { bareRow, looseCellsOf, WORD } from './row-text.ts';

/** A line that may be a row or a border of a grid. */
export interface GridLine {
  readonly number: number;
  readonly text: string;
  /** How many empty lines and comments stand directly above. */
  readonly gap: number;
  readonly heading?: Heading;
  /** No puzzle, nor any part of one, stands above it. */
  readonly isFirst: boolean;
}

const LONGEST_LINE = 1500;
const DATE =
  /^\W*((19|20)\d\d([01]\d[0-3]\d|([-./] ?)[01]?\d\4[0-3]?\d)|[0-3]?\d[-./] ?[0-3]?\d[-./] ?(19|20)\d\d|\d\d?([-./])\d\d?\6\d\d)(?![\d-]|\.\S)/;

/** The commonest rows, which need none of the care that the others get. */
export const PLAIN_ROW = /^([\d.]{9}|([\d.] ){8}[\d.]) ?$/;
export const NUMBERED_COLUMNS = /\b10\W+11\W+12\W+13\W+14\W+15\W+16\W+17\b/;

/** Lines that are full of digits and hold no word, but are no rows. */
const FIGURES: readonly RegExp[] = [
  // The sums of the columns.
  /^\W*(45\W+){8}45\b/,
  // Their labels: c1 c2 c3, A B C, V1,V2,V3 or 1 to 81.
  /^\W*(c?[a1]\W+c2\W+c3|a\W*b\W*c\W*d)/i,
  /\b([a-z]\d\w{0,3}"?[,;\t] ?"?){8}/i,
  NUMBERED_COLUMNS,
  // A hash.
  /^\s*(?=.*[a-df].*[a-df])[\da-f]{12,}\s*$/,
  // Simple Sudoku's moves, as I0102, and a forum's, as r1c2<>5.
  /^[A-Z]\d{3,6}\s*$/,
  /^[^|]*r\d{1,3}c\d/,
  // A rating, as SE 7.2 or ED=7.1/1.2/1.2.
  /^\s*[A-Z]{2}[ =:]+\d\d?\.\d(?![\d.])/,
  // A sender and a time, above a message.
  /\p{L}.*[\s[(]\d\d?:\d\d\s?([ap]m)?[\])]?\s*$/iu,
  // The size of a photo, above the grid that it shows.
  /^\d{3,4}x\d{3,4}:/,
];

/** Three signs at most: a row of no grid, unless longer rows stand with it. */
export const isTiny = (text: string): boolean => /^ ?(\S ?){0,3}$/.test(text);

/** A line of tabs or of nine spaces may be an empty row, and is not simply empty. */
export const isEmptyLine = (text: string): boolean => text.length < 8 && text.trim() === '';

/** One word among eight cells is a mistyped cell. A title in a sheet has hardly a digit beside it. */
function hasOneBadCell(text: string): boolean {
  const isTable = /[,;\t]/.test(text);
  const words = isTable ? text.split(/[,;\t]/, 10) : text.trim().split(/ +/, 10);
  const cells = words.filter((word) => /^ ?[\d.]? ?$/.test(word));
  return words.length === 9 && cells.length === 8 && cells.filter(Number).length >= 2;
}

export function isComment(text: string): boolean {
  if (!/^\s*(#|\/\/|%)/.test(text) || hasOneBadCell(text)) return false;
  const isNumbered = /^\s*#\d+[.:)]?\s+[\d.]{70}/.test(text);
  const hasHashesForBlanks =
    /^[#1-9\s|,]+$/.test(text) &&
    /#.*#/.test(text) &&
    (looseCellsOf(text).length === 9 || /^(#*\d){8}/.test(text));
  const hasHashesForBars = /^\s*(#( [\d.]){3} ){3}#\s*$/.test(text);
  return !isNumbered && !hasHashesForBlanks && !hasHashesForBars;
}

function isHeading(text: string): boolean {
  const isRowLength = looseCellsOf(text).length === 9;
  // A row does not mix 0 with dots or dashes for its blanks, and has no digit twice.
  if (DATE.test(text) && (!isRowLength || /0|(\d).*\1/.test(text))) return true;
  if (!isRowLength && /^\s*[-=*_]{2,} \d{1,4} [-=*_]{2,}\s*$/.test(text)) return true;
  if (/^\d{2,}([,;\t])\1{7,}$/.test(text)) return true;
  if (FIGURES.some((pattern) => pattern.test(text))) return true;
  return WORD.test(text) && !hasOneBadCell(text);
}

/** The part of a line that belongs to a grid, or nothing if the line is a heading. */
export function gridTextOf(line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  if (line.length < 3 && !WORD.test(line)) return line;
  if (PLAIN_ROW.test(line) && !DATE.test(line)) return line;
  const text = bareRow(line);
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
