import { ALL_DIGITS } from '../classic/cells.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { message } from '../text/message.ts';
import { withCandidates, withProgress } from './position.ts';
import { damagedLink, quoted, readCells } from './problems.ts';
import { problem, type ParsedPuzzle, type Reading } from './reading.ts';
import { CELLS_ONLY } from './symbols.ts';
import { withRegionMap } from './variants/region-map.ts';
import { lackedRule, withRules } from './variants/stated-rules.ts';

const VARIANT_PAGE = /killer|colou?rsudoku|kenken|kendoku|str8ts|jigsaw|windoku|sudokux/i;
/** In a packed jigsaw, each cell's code holds its region times this. */
const REGION_STEP = 1024;
const OPEN_CELL = ALL_DIGITS + 18;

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
  const isPairs = /^[\da-v]{162}$/i.test(value);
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

/** A link whose `bd` is `value`. Only the page's name says that it is an X or a Windoku. */
export function readSudokuWiki(link: string, value: string, line: number): Reading {
  const page = VARIANT_PAGE.exec(link.split('?', 1)[0])?.[0].toLowerCase();
  const map = /[?&;]jigmap=(\w*)/.exec(link)?.[1];
  if (page && !['jigsaw', 'windoku', 'sudokux'].includes(page)) return lackedRule(page, line);
  const puzzle = readBoard(value, line, !page && map === undefined);
  if (puzzle.kind === 'problem' || puzzle.statesRules) return puzzle;
  if (map !== undefined) return map.length === 81 ? withRegionMap(puzzle, map) : damagedLink(line);
  if (page === 'jigsaw') return problem(message('variant.stockShape', { line }), line);
  if (!page) return puzzle;
  return withRules(puzzle, { size: 9, diagonals: page === 'sudokux', windows: page === 'windoku' });
}
