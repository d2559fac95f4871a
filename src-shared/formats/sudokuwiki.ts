import { ALL_DIGITS } from '../classic/cells.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { message } from '../text/message.ts';
import { withCandidates, withProgress } from './position.ts';
import { damagedLink, quoted, readCells } from './problems.ts';
import { problem, type ParsedPuzzle, type Reading } from './reading.ts';
import { CELLS_ONLY } from './symbols.ts';
import { cagesOfLabels, withCages, withoutClues } from './variants/cages.ts';
import { piecesOf, withRegionMap } from './variants/region-map.ts';
import { unsupportedRule, regionsOf, withRules } from './variants/stated-rules.ts';

const UNSUPPORTED_PAGE = /colou?rsudoku|kenken|kendoku|str8ts/i;
/** In a packed jigsaw, each cell's code holds its region times this. */
const REGION_STEP = 1024;
/** In a Killer with progress, each cell's code holds its sum times this, and its colour. */
const SUM_STEP = 8;
const OPEN_CELL = ALL_DIGITS + 18;

const PAIRS = /^[\da-v]{162}$/i;

const codesIn = (text: string, length: number, base: number): number[] =>
  Array.from({ length: 81 }, (_, cell) =>
    parseInt(text.slice(length * cell, length * (cell + 1)), base),
  );

/** 1 to 9 is a clue, 10 to 18 a placed digit, and the rest are candidates. */
function positionOf(codes: readonly number[], isClassic: boolean): ParsedPuzzle {
  const givens = Uint8Array.from(codes, (code) => (code <= 9 ? code : 0));
  const placed = Uint8Array.from(codes, (code) => (code > 9 && code <= 18 ? code - 9 : 0));
  const marks = Uint16Array.from(codes, (code) => Math.max(0, code - 18));
  if (isClassic) return withCandidates(givens, placed, marks);
  return withProgress(
    givens,
    placed,
    marks.map((mask) => (mask === ALL_DIGITS ? 0 : mask)),
  );
}

/** In a base-32 pair, bit 0 marks a clue and bit d is candidate d. */
function codeOfPair(pair: number): number {
  const digits = digitsOf(pair >> 1);
  if (pair & 1) return digits.length === 1 ? digits[0] : NaN;
  return digits.length === 0 ? 0 : (pair >> 1) + 18;
}

function readBoard(value: string, line: number, isClassic: boolean): Reading {
  const isPairs = PAIRS.test(value);
  if (!isPairs && CELLS_ONLY.test(value)) return readCells(value, line);
  const isJigsaw = /^J9B[\da-z]{243}$/i.test(value);
  let codes: number[];
  if (isJigsaw) codes = codesIn(value.slice(3), 3, 36);
  else if (/^S9B[\da-z]{162}$/i.test(value)) codes = codesIn(value.slice(3), 2, 36);
  else if (isPairs) codes = codesIn(value, 2, 32).map(codeOfPair);
  else if (/^(?![SJ]9B)[A-Z]\d+[A-Z]/.test(value)) {
    return problem(message('variant.markedLink', { mark: quoted(value.slice(0, 3)), line }), line);
  } else return damagedLink(line);

  const cells = isJigsaw ? codes.map((code) => code % REGION_STEP) : codes;
  if (!cells.every((code) => code <= OPEN_CELL)) return damagedLink(line);
  const puzzle: Reading = { kind: 'puzzle', line, ...positionOf(cells, isClassic && !isJigsaw) };
  return isJigsaw
    ? withRegionMap(
        puzzle,
        codes.map((code) => Math.floor(code / REGION_STEP) + 1),
      )
    : puzzle;
}

/** Neighbours of one colour are a cage. Colours and sums are two fields, or share the first. */
function readKiller(first: string, second: string, line: number): Reading {
  const isPlain = /^\d{81}$/.test(first) && /^\d{162}$/.test(second);
  if (!isPlain && ![first, second].every((field) => PAIRS.test(field))) return damagedLink(line);
  const codes = isPlain ? codesIn(first, 1, 10) : codesIn(first, 2, 32);
  const colours = isPlain ? codes : codes.map((code) => code % SUM_STEP);
  const sums = isPlain ? codesIn(second, 2, 10) : codes.map((code) => Math.floor(code / SUM_STEP));
  const labels = piecesOf(
    9,
    (cell, isBeside) => colours[cell] !== colours[cell + (isBeside ? 1 : 9)],
  );
  const puzzle = isPlain ? withoutClues(9, line) : readBoard(second, line, false);
  return withCages(puzzle, { size: 9 }, cagesOfLabels(labels, sums, line));
}

/**
 * A link whose `bd` is `value`, and for a Killer a `second` field after a comma. Only the page's
 * name says that it is an X or a Windoku.
 */
export function readSudokuWiki(link: string, value: string, line: number, second = ''): Reading {
  const page = link.split('?', 1)[0];
  const unsupported = UNSUPPORTED_PAGE.exec(page)?.[0];
  if (unsupported) return unsupportedRule(unsupported.toLowerCase(), line);
  const [killer, jigsaw, diagonals, windows] = [
    /killer/i,
    /jigsaw/i,
    /sudokux|killerx/i,
    /windoku/i,
  ].map((name) => name.test(page));
  const map = /[?&;]jigmap=(\w*)/.exec(link)?.[1];
  const isClassic = !killer && !jigsaw && !diagonals && !windows && map === undefined;
  const hasCages = second.length === 162 || (killer && !/^[A-Z]9B/.test(value));
  const puzzle = hasCages ? readKiller(value, second, line) : readBoard(value, line, isClassic);
  if (puzzle.kind === 'problem' || isClassic) return puzzle;
  if (killer && !hasCages) return unsupportedRule('cages', line);
  if (map !== undefined && map.length !== 81) return damagedLink(line);
  if (jigsaw && !map && !/^J9B/i.test(value)) {
    return problem(message('variant.stockShape', { line }), line);
  }
  const regions = map ? regionsOf([...map]) : puzzle.rules?.regions;
  return withRules(puzzle, { size: 9, ...puzzle.rules, regions, diagonals, windows });
}
