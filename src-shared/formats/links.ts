import { message } from '../text/message.ts';
import { damagedLink, readCells } from './problems.ts';
import { readPuzzLink } from './puzz-link.ts';
import { problem, type Reading } from './reading.ts';
import { readSudokuWiki } from './sudokuwiki.ts';
import { CELLS_ONLY } from './symbols.ts';
import { readPackedLinks } from './variants/packed-links.ts';

const EXCHANGE_ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const VARIANT_SITE = /https?:\/\/[\w.]*(f-puzzles|sudokupad|crackingthecryptic|penpa)\b[^/]*\/./i;

/** SudokuWiki's packed board, copied without its link. */
const BARE_BOARD = /^[A-Z]9B[\da-z]{100,300}\.?$/;

function readSudokuExchange(value: string, line: number): Reading {
  if (value.length >= 81 || value.includes('.')) {
    return CELLS_ONLY.test(value) ? readCells(value, line) : damagedLink(line);
  }
  const places = [...value].map((symbol) => EXCHANGE_ALPHABET.indexOf(symbol));
  if (places.includes(-1)) return damagedLink(line);
  return readCells(places.map((n) => `${n % 10}${'0'.repeat(Math.floor(n / 10))}`).join(''), line);
}

function readLink(word: string, line: number): Reading[] {
  const linked = readPuzzLink(word, line);
  if (linked) return [linked];
  if (BARE_BOARD.test(word)) return [readSudokuWiki('', word.replace(/\.$/, ''), line)];
  const classic = /(?:^|[/=])scf([\da-z]{14,81})(?![\w])/i.exec(word);
  if (classic) return [readSudokuExchange(classic[1], line)];
  if (VARIANT_SITE.test(word) && !/[/=][\d.]{81}(?![\w.])/.test(word)) {
    const isPacked = /load=|[/=](fpuz|scl|ctc)[^?]{20}/.test(word);
    return [isPacked ? damagedLink(line) : problem(message('variant.serverKey', { line }), line)];
  }
  // A mail or search service escapes the link that it leads to.
  const match = /(?:^|[?&;#]|%3F)(s|bd)(?:=|%3D)([\w.%*,+-]*)/.exec(word);
  if (!match) return [];
  const fields = match[2].replace(/%2e/gi, '.').split(/[,+]|%2[c0]|(?:%0d)?%0a/i);
  const isListOfCells =
    fields.length > 1 &&
    (fields.every((field) => field.length <= 1) || /^([\d.]{9},){9}$/.test(`${fields.join()},`));
  const written = isListOfCells ? fields.map((cell) => cell || '0').join('') : fields[0];
  const endsSentence =
    (written.length !== 81 || written.includes('0')) && /^[^.]+\.$/.test(written);
  const value = endsSentence ? written.slice(0, -1) : written;
  if (match[1] === 'bd')
    return [readSudokuWiki(word, value, line, fields.at(1)?.replace(/\.$/, ''))];
  // Half the web uses `?s=` for a search.
  const reading = isListOfCells ? readCells(value, line) : readSudokuExchange(value, line);
  return reading.kind === 'puzzle' || /sudokuexchange/i.test(word) ? [reading] : [];
}

/** The share links on a line. They are decoded here and never opened. */
export function readLinks(text: string, line: number): Reading[] {
  if (!/[?/]|^bd=|^(fpuz|scl|ctc|scf)|9B/.test(text)) return [];
  const packed = readPackedLinks(text, line);
  if (packed.length > 0) return packed;
  return text.split(/[\s"<>]+|,(?=https?:)/).flatMap((word) => readLink(word, line));
}
