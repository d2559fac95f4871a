import { bitOf, type Mask } from '../puzzle/candidates.ts';
import type { Digit } from '../puzzle/cells.ts';

/** A run of digits and of the usual signs for a blank. */
export const CELLS_ONLY = /^[\d._*xXe-]+$/;

/** 1 to 9 for a cell that holds just that digit, and 0 for any other. */
export function digitOf(cell: string): Digit {
  const digit = cell.charCodeAt(0) - 48;
  return cell.length === 1 && digit > 0 && digit <= 9 ? digit : 0;
}

export const isCell = (cell: string): boolean =>
  cell === '' || (cell.length === 1 && CELLS_ONLY.test(cell));

/**
 * The first cell that is neither a digit nor a blank, or -1. Any sign can stand for a blank in a
 * grid that uses it throughout.
 */
export function firstStrayCell(cells: readonly string[]): number {
  const stray = cells.findIndex((cell) => !isCell(cell));
  if (stray < 0) return -1;
  const others = cells.filter((cell) => !digitOf(cell));
  const isBlank = others.length >= 9 && others.every((cell) => cell === cells[stray]);
  return isBlank && cells[stray].length === 1 ? -1 : stray;
}

export const maskIn = (text: string): Mask =>
  [...text].reduce((mask, symbol) => (digitOf(symbol) ? mask | bitOf(digitOf(symbol)) : mask), 0);

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  // eslint-disable-next-line no-control-regex -- colours and end marks in a terminal's output
  [/\x1b\[[\d;]{0,20}m|[\x1a\f]/g, ''],
  [/\p{Cf}|\ufe0f|\u20e3/gu, ''],
  [/\p{Zs}/gu, ' '],
  [/[·•∙⋅・･。□▢☐◻⬜○◦]/g, '.'],
  [/…/g, '...'],
  [/‥/g, '..'],
  [/[‐-―−]/g, '-'],
  [/[×✕]/g, 'x'],
  [/[“”„‘’]/g, '"'],
  [/、/g, ','],
  [/[│┃║┆┇┊┋╎╏¦‖]/g, '|'],
  // Not a dash, which could be taken for a blank.
  [/[─━═┄┅┈┉╌╍]/g, '='],
  [/[\u2500-\u257f]/g, '+'],
];

/** Where other scripts keep their 0: Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const FULL_WIDTH_OFFSET = 0xfee0;

function asciiDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  const zero = ZEROS.find((start) => code >= start && code < start + 10);
  return zero ? String(code - zero) : digit;
}

/** Undoes what word processors, web pages and terminals do to a grid. */
export function inPlainSymbols(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  const narrow = text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit);
  return LOOK_ALIKES.reduce((plain, [pattern, symbol]) => plain.replace(pattern, symbol), narrow);
}
