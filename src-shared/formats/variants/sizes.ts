import { repeatedCells, filledCount, type Grid } from '../../puzzle/grid.ts';
import { CLASSIC, layoutOf } from '../../puzzle/layout.ts';
import { message } from '../../text/message.ts';
import { quoted } from '../problems.ts';
import { problem, type Reading, type ReadPuzzle } from '../reading.ts';
import { faultIn } from './stated-rules.ts';

/** The sides of the other Sudoku that people write with nothing to say so. */
export const OTHER_SIZES: readonly number[] = [4, 6, 8, 12, 16, 25];

/** The fewest clues of a proper puzzle. */
const FEWEST_CLUES: Readonly<Record<number, number>> = { 4: 4, 6: 8, 8: 14 };

const isBlankSign = (cell: string): boolean => /^([._*xX?-]|\.\.|__|--|)$/.test(cell);

/**
 * Each cell's digit, or NaN. The symbols may be 1 to 9 and then letters, letters alone, or numbers.
 * Where they count from 0, the 0 becomes the highest digit, so that the others stay as written.
 */
function digitsOf(cells: readonly string[], size: number): number[] {
  const areLetters = size > 9 && !cells.some((cell) => /[1-9]/.test(cell));
  const values = cells.map((cell) => {
    if (isBlankSign(cell)) return -1;
    if (/^\d\d?$/.test(cell)) return Number(cell);
    return /^[a-z]$/i.test(cell) ? parseInt(cell, 36) - (areLetters ? 9 : 0) : NaN;
  });
  const zeros = values.filter((value) => value === 0).length;
  const zero = size > 9 && !areLetters && zeros <= size && !values.includes(size) ? size : 0;
  return values.map((value) => (value === 0 ? zero : value > size ? NaN : Math.max(value, 0)));
}

/** The cells of a square grid of any size, which must be one that Nonet takes. */
export function readSquare(cells: readonly string[], line: number): Reading {
  const size = Math.sqrt(cells.length);
  const digits = digitsOf(cells, size);
  const stray = digits.findIndex(Number.isNaN);
  if (stray >= 0) {
    const [row, column] = [Math.floor(stray / size) + 1, (stray % size) + 1];
    const symbol = quoted(cells[stray]);
    return problem(message('variant.wrongSymbol', { row, column, symbol, line, size }), line);
  }
  const givens = Uint8Array.from(digits);
  return { kind: 'puzzle', line, givens, ...(size !== 9 && { rules: { size } }) };
}

/** A square grid whose size is all that is known of its rules. */
export const readOtherSize = (cells: readonly string[], line: number): Reading =>
  faultIn({ size: Math.sqrt(cells.length) }, line) ?? readSquare(cells, line);

const repeatsIn = (grid: Grid): number =>
  repeatedCells(layoutOf({ size: Math.sqrt(grid.length) }), grid).length;

/** A slip repeats a few digits. A hash, or a 9×9 grid with margins, is no large puzzle at all. */
export const isLargePuzzle = ({ givens }: ReadPuzzle): boolean =>
  givens.filter((digit) => digit > 9).length >= 3 && 2 * repeatsIn(givens) <= filledCount(givens);

/** Whether a short run of cells is a small puzzle, and neither a number nor a 9×9 cut short. */
function isSmallPuzzle({ givens }: ReadPuzzle, word: string, size: number): boolean {
  const [clues, repeats] = [filledCount(givens), repeatsIn(givens)];
  if (repeats === 0 && clues >= FEWEST_CLUES[size]) return true;
  // A time stamp can have the digits of a 4×4.
  if (/^\d+$/.test(word) && (size === 4 || 2 * repeats > clues)) return false;
  const start = Uint8Array.from(CLASSIC.cells, (cell) => givens[cell] ?? 0);
  return repeatedCells(CLASSIC, start).length > 0;
}

/** A whole puzzle of another size in one word, or in a list of its cells. */
export function readSizedLine(
  cells: string | readonly string[],
  line: number,
): Reading | undefined {
  const size = Math.sqrt(cells.length);
  if (!OTHER_SIZES.includes(size)) return undefined;
  const symbols = [...cells];
  const word = symbols.join('');
  if (!/^[\w.*?-]+$/.test(word) || !/[a-z1-9]/i.test(word)) return undefined;
  const reading = readOtherSize(symbols, line);
  if (reading.kind === 'problem') return size > 9 && /[.0].*[.0]/.test(word) ? reading : undefined;
  const hasDotsAndLetters =
    word.includes('.') && reading.givens.some((digit) => digit > 9) && !/^[\d.e]+$/.test(word);
  const isPuzzle =
    size > 9 ? hasDotsAndLetters || isLargePuzzle(reading) : isSmallPuzzle(reading, word, size);
  return isPuzzle ? reading : undefined;
}
