import { ALL_DIGITS } from '../classic/cells.ts';
import { message } from '../text/message.ts';
import { withCandidates } from './position.ts';
import { gridOfCells, quoted, wrongLength } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { CELLS_ONLY } from './symbols.ts';

const EXCHANGE_ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const VARIANT_PAGE = /sudokux|killer|jigsaw|windoku|colou?rsudoku|kenken|kendoku|str8ts/i;
const VARIANT_SITE = /^https?:\/\/[\w.]*(f-puzzles|sudokupad|crackingthecryptic|penpa)\b/i;

const plain = (cells: string, line: number): Reading =>
  cells.length === 81
    ? { kind: 'puzzle', line, givens: gridOfCells(cells) }
    : wrongLength(line, cells.length, cells);

const damaged = (line: number): Reading => problem(message('reader.linkDamaged', { line }), line);

function readSudokuExchange(value: string, line: number): Reading {
  if (value.length >= 81 || value.includes('.')) {
    return CELLS_ONLY.test(value) ? plain(value, line) : damaged(line);
  }
  const places = [...value].map((symbol) => EXCHANGE_ALPHABET.indexOf(symbol));
  if (places.includes(-1)) return damaged(line);
  return plain(places.map((n) => `${n % 10}${'0'.repeat(Math.floor(n / 10))}`).join(''), line);
}

function readSudokuWiki(value: string, line: number): Reading {
  if (CELLS_ONLY.test(value)) return plain(value, line);
  if (!value.startsWith('S9B')) {
    if (!/^[A-Z]\d+[A-Z]/.test(value)) return damaged(line);
    return problem(message('variant.markedLink', { mark: quoted(value.slice(0, 3)), line }), line);
  }
  if (!/^S9B[\da-z]{162}$/i.test(value)) return damaged(line);
  const codes = Array.from({ length: 81 }, (_, cell) =>
    parseInt(value.slice(3 + 2 * cell, 5 + 2 * cell), 36),
  );
  if (codes.some((code) => code > ALL_DIGITS + 18)) return damaged(line);
  const position = withCandidates(
    Uint8Array.from(codes, (code) => (code <= 9 ? code : 0)),
    Uint8Array.from(codes, (code) => (code > 9 && code <= 18 ? code - 9 : 0)),
    Uint16Array.from(codes, (code) => Math.max(0, code - 18)),
  );
  return { kind: 'puzzle', line, ...position };
}

function readLink(word: string, line: number): Reading[] {
  if (VARIANT_SITE.test(word) && word.length > 30) {
    return [problem(message('variant.site', { line }), line)];
  }
  const match = /[?&;](s|bd)=([\w.%*-]*)/.exec(word);
  if (!match) return [];
  const written = match[2].replace(/%2e/gi, '.');
  const endsSentence =
    (written.length !== 81 || written.includes('0')) && /^[^.]+\.$/.test(written);
  const value = endsSentence ? written.slice(0, -1) : written;
  if (match[1] === 'bd') {
    const variant = VARIANT_PAGE.exec(word.slice(0, match.index));
    if (variant)
      return [problem(message('variant.link', { name: quoted(variant[0]), line }), line)];
    return [readSudokuWiki(value, line)];
  }
  // Half the web uses `?s=` for a search.
  const reading = readSudokuExchange(value, line);
  return reading.kind === 'puzzle' || /sudokuexchange/i.test(word) ? [reading] : [];
}

/** The share links on a line. They are decoded here and never opened. */
export function readLinks(text: string, line: number): Reading[] {
  if (!text.includes('?') && !text.includes('//')) return [];
  return text.split(/[\s,"<>]+/).flatMap((word) => readLink(word, line));
}
