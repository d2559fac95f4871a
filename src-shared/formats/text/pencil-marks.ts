import { countOf, lowestDigit } from '../../puzzle/candidates.ts';
import { withCandidates } from '../position.ts';
import { gridOfCells, wrongSymbol } from '../problems.ts';
import type { ParsedPuzzle, Reading } from '../reading.ts';
import { digitOf, maskIn } from '../symbols.ts';

const GIVEN = /^<\d>$/;
const PLACED = /^u\d$/;
/** The player's digit, in a grid whose givens are written `<5>`. */
const STARRED = /^\*\d\*$/;
const LAST_CANDIDATE = /^\{\d\}$/;
const BLANK = /^[0.]$/;

/** A row's cells, each with whatever marks a forum post put on it. Marks that stand alone go. */
export const groupsIn = (text: string): string[] =>
  text.split(/[\s|!:,;]+/).filter((word) => /\d/.test(word) || BLANK.test(word));

/** One stray `12` in a plain grid is a typo, not a pair of candidates. */
export function arePencilMarks(rows: readonly (readonly string[])[]): boolean {
  const cells = rows.filter((row) => row.length >= 8 && row.length <= 10).flat();
  if (cells.some((cell) => GIVEN.test(cell) || PLACED.test(cell))) return true;
  const lists = cells.filter((cell) => /\d\D*\d/.test(cell)).length;
  return lists >= 4 || (lists >= 2 && !cells.some((cell) => BLANK.test(cell)));
}

/** Nine rows of nine groups. Unless the givens are marked, every lone digit counts as one. */
export function readPencilMarks(
  cells: readonly string[],
  lineOfRow: (row: number) => number,
): Reading {
  const marked = cells.filter((cell) => GIVEN.test(cell) || STARRED.test(cell)).length;
  // A few such marks among many bare digits only draw the eye.
  const marksGivens = marked >= 5 || marked > cells.filter(digitOf).length;
  const digits = cells.map((cell) => (BLANK.test(cell) ? '' : cell.replace(/\D/g, '')));
  const where = (test: (cell: string) => boolean): Uint8Array =>
    gridOfCells(digits.map((digit, at) => (test(cells[at]) ? digit : '')));
  const isPlaced = (cell: string): boolean =>
    PLACED.test(cell) || (marksGivens && STARRED.test(cell));
  const givens = where((cell) =>
    marksGivens ? GIVEN.test(cell) : !isPlaced(cell) && !LAST_CANDIDATE.test(cell),
  );

  const stray = digits.findIndex((list) => countOf(maskIn(list)) !== list.length);
  if (stray >= 0) return wrongSymbol(lineOfRow(Math.floor(stray / 9)), cells[stray], stray, givens);
  const position = withCandidates(givens, where(isPlaced), Uint16Array.from(digits, maskIn));
  return { kind: 'puzzle', line: lineOfRow(0), ...position };
}

/** 729 characters: nine a cell, each its own digit or a blank. */
export function readSukaku(word: string): ParsedPuzzle | undefined {
  if (word.length !== 729) return undefined;
  if ([...word].some((symbol, at) => ![0, (at % 9) + 1].includes(digitOf(symbol))))
    return undefined;
  const masks = Uint16Array.from({ length: 81 }, (_, cell) =>
    maskIn(word.slice(9 * cell, 9 * cell + 9)),
  );
  const givens = Uint8Array.from(masks, (mask) => (countOf(mask) === 1 ? lowestDigit(mask) : 0));
  return withCandidates(givens, givens, masks);
}
