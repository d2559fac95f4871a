import { repeatedCells } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { message } from '../../text/message.ts';
import { positionWithPlusSigns } from '../hodoku.ts';
import { gridOfCells, wrongLength, wrongSymbol } from '../problems.ts';
import { problem, type Problem, type Reading } from '../reading.ts';
import { withSolutionsPaired } from '../solutions.ts';
import { CELLS_ONLY, firstStrayCell, isCell } from '../symbols.ts';
import { readWithMap } from '../variants/region-map.ts';
import { readSizedLine } from '../variants/sizes.ts';
import { readSukaku } from './pencil-marks.ts';
import { readSpreadLine } from './spread-line.ts';

const WORD_SIGN = /[^\s,;:|"'`=()[\]{}<>/\\&#]/.source;
/** Not `{16,}`, which takes a place on the stack for each character of a very long word. */
const LONG_WORD = new RegExp(`${WORD_SIGN}{16}${WORD_SIGN}*`, 'g');
/** Shorter runs of digits are also dates, hashes and rows of a grid. */
const SHORTEST_NEAR_MISS = 41;
const ROUNDED_NUMBER = /\d(?:E|[.,]\d{1,20}e)\+[5-8]\d(?!\d)/;

/** Takes punctuation off a whole puzzle that does not use that sign for its blanks. */
function withoutPunctuation(word: string): string[] {
  // A full stop must not make up for a missing cell.
  if (/^(?=\d*0)\d{80}\.$/.test(word)) return [word.slice(0, -1)];
  if (word.length <= 81 || word.length === 144 || word.length > 200) return [word];
  const inSentence = /^(?:\d{1,7}\.)?((?=\d*0)\d{81})\.?$/.exec(word);
  if (inSentence) return [inSentence[1]];
  const pieces = word.split(/[!?*-]+/);
  return pieces.some((piece) => /^[\d.]{81}$/.test(piece)) ? pieces : [word];
}

/** After dots for blanks, a full stop is told from one cell too many by the words around it. */
const withoutFullStop = (text: string): string =>
  text.replace(/(?<=^|\s)([\d._*xX-]{81})\.(?=$|\s)/g, (whole, cells: string, at: number) => {
    const isInSentence =
      /[\p{L}:!?,] $/u.test(text.slice(Math.max(0, at - 2), at)) ||
      /^ \p{L}/u.test(text.slice(at + 82, at + 84));
    const isSound = repeatedCells(CLASSIC, gridOfCells(cells)).length === 0;
    return (isInSentence && isSound) || !cells.includes('.') ? cells : whole;
  });

/** The sign other than a digit that most cells hold. */
function commonestSign(cells: readonly string[]): string | undefined {
  const signs = cells.filter((cell) => !/[1-9]/.test(cell));
  const countOf = (sign: string): number => signs.filter((other) => other === sign).length;
  return [...new Set(signs)].sort((a, b) => countOf(b) - countOf(a)).at(0);
}

function readWord(word: string, line: number): Reading | undefined {
  const sized = word.length >= SHORTEST_NEAR_MISS && readSizedLine(word, line);
  if (sized) return sized;
  if (!/[1-9]/.test(word) && !/^[.0]{81}$/.test(word)) return undefined;
  if (CELLS_ONLY.test(word)) {
    if (word.length === 81) return { kind: 'puzzle', line, givens: gridOfCells(word) };
    const sukaku = readSukaku(word);
    if (sukaku) return { kind: 'puzzle', line, ...sukaku };
    if (/^(.{9}-){8}.{9}$/.test(word)) return readWord(word.replace(/(.{9})-/g, '$1'), line);
    if (word.length < SHORTEST_NEAR_MISS) return undefined;
    const lostZeros = word.length < 81 && /^[1-9]\d+0\d+$/.test(word);
    return wrongLength(line, word.length, word, lostZeros);
  }
  if (word.length > 200) return undefined;
  if (/^(\+[1-9]|[\d.]){81}$/.test(word))
    return { kind: 'puzzle', line, ...positionWithPlusSigns(word) };

  const cells = [...word];
  const stray = firstStrayCell(cells);
  if (stray < 0 && cells.length === 81) return { kind: 'puzzle', line, givens: gridOfCells(cells) };
  if (cells.length < 70) return undefined;
  const blank = commonestSign(cells);
  const isSound = (cell: string): boolean => cell === blank || /[\d.]/.test(cell);
  if (stray >= 0 && cells.filter(isSound).length < 0.8 * cells.length) return undefined;
  const odd = cells.findIndex((cell) => cell !== blank && !isCell(cell));
  const wrong = odd < 0 ? stray : odd;
  if (wrong < 0 || wrong >= 81) return wrongLength(line, cells.length, cells);
  return wrongSymbol(line, cells[wrong], wrong, gridOfCells(cells));
}

/** 81 characters, where a space or a sign that elsewhere parts fields stands for a blank. */
function readOddBlanks(text: string, line: number): Reading[] | undefined {
  if (text.length !== 81 || /[,;|\t]/.test(text) || firstStrayCell([...text]) >= 0)
    return undefined;
  // A row of pencil marks can be 81 characters long too.
  if (!/[ #]/.test(text) || (text.match(/[1-9]+/g)?.length ?? 0) <= 10) return undefined;
  return [{ kind: 'puzzle', line, givens: gridOfCells(text) }];
}

/** A solution cut short spoils nothing: the puzzle beside it is whole. */
const isDamagedSolution = (reading: Reading, before: Reading | undefined): boolean =>
  reading.kind === 'problem' &&
  before?.kind === 'puzzle' &&
  reading.nearMiss?.subarray(0, 50).includes(0) === false;

/** The puzzles of a line that holds whole ones, among whatever else. Nothing, if it holds none. */
export function readRecord(text: string, line: number): Reading[] | undefined {
  const words = (
    (text.includes(' ') ? withoutFullStop(text) : text).match(LONG_WORD) ?? []
  ).flatMap(withoutPunctuation);
  const jigsaw = readWithMap(words, line);
  if (jigsaw) return withSolutionsPaired(jigsaw);
  const fields = words.map((word) => readWord(word, line)).filter((field) => field !== undefined);
  const sound = fields.filter((field, at) => !isDamagedSolution(field, fields[at - 1]));
  if (sound.some((field) => field.kind === 'puzzle' && field.givens.includes(0))) {
    return withSolutionsPaired(sound);
  }
  if (ROUNDED_NUMBER.test(text)) {
    return [problem(message('reader.rounded', { line }), line)];
  }
  if (sound.length > 0) {
    const cut = sound[0].kind === 'puzzle' && readCutRecord(text.split(/\d{81}/, 1)[0], line);
    return withSolutionsPaired(cut ? [cut, ...sound] : sound);
  }
  const small = words.flatMap((word) => readSizedLine(word, line) ?? []);
  if (small.length > 0) return withSolutionsPaired(small);
  const listed = text.length > 280 && readSizedLine(text.trim().split(/ *[,;\t] *| +/, 257), line);
  if (listed && listed.kind === 'puzzle') return [listed];
  return readOddBlanks(text, line) ?? readSpreadLine(text, line);
}

/** In a line that is otherwise words, a long run of cells is a puzzle that was cut short. */
export function readCutRecord(text: string, line: number): Problem | undefined {
  const isCut = (word: string): boolean =>
    word.length >= 20 && /^[\d.]+$/.test(word) && /[1-9]\D*[1-9]\D*[1-9]/.test(word);
  const word = text
    .replace(/https?:\/\/\S+/g, '')
    .match(LONG_WORD)
    ?.find(isCut);
  return word === undefined ? undefined : wrongLength(line, word.length, word);
}
