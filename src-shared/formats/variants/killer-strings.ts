import type { Cell } from '../../puzzle/cells.ts';
import type { Cage } from '../../puzzle/rules.ts';
import { message } from '../../text/message.ts';
import { problem, type Problem, type Reading } from '../reading.ts';
import { cellsByLabel, cellWithin, withoutClues } from './cages.ts';
import { unsupportedRule, withRules } from './stated-rules.ts';

const LONG = /(?<!\d)(\d)x(\d):([a-z]*):k:(\d[\d:]*)/;
/** A number of the long form is its cage's sum times this, plus the cage's id. */
const SUM_STEP = 256;

const SHORT = /(?<![^\s:;|"=])[\dA-Za-jv<>^`',.]{60,100}(?![^\s:;|"])/;
const SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij';
/** Laid out as the neighbours are, around a cell in the middle. */
const POINTERS = "`^'< >,v.";
const FEWEST_POINTERS = 20;

const damaged = (line: number): Problem =>
  problem(message('variant.killerStringDamaged', { line }), line);

/** A sum of 0 is no cage. */
const cagesOf = (labels: readonly number[], sumAt: (cell: Cell) => number): Cage[] =>
  cellsByLabel(labels)
    .map((cells) => ({ sum: sumAt(cells[0]), cells }))
    .filter(({ sum }) => sum > 0);

function readLong([, high, wide, flags, list]: RegExpExecArray, line: number): Reading {
  const size = Number(high) * Number(wide);
  if (!/^d?$/.test(flags)) return unsupportedRule(`${high}x${wide}:${flags}`, line);
  const codes = list.replace(/:$/, '').split(':', 1000).map(Number);
  if (codes.length !== size * size) return damaged(line);
  const cages = cagesOf(codes, (cell) => Math.floor(codes[cell] / SUM_STEP));
  const ids = new Set(cages.map(({ cells }) => codes[cells[0]] % SUM_STEP));
  if (cages.length === 0 || ids.size < cages.length) return damaged(line);
  return withRules(withoutClues(size, line), { size, diagonals: flags === 'd', cages });
}

/** The cell with the sum that a cell's pointers lead to. Nothing, if they circle or leave the grid. */
function headOf(symbols: string, start: Cell): Cell | undefined {
  let cell = start;
  for (let steps = 0; steps < 81 && cell >= 0; steps++) {
    const way = POINTERS.indexOf(symbols[cell]);
    if (way < 0) return cell;
    const [down, right] = [Math.floor(way / 3) - 1, (way % 3) - 1];
    cell = cellWithin(9, Math.floor(cell / 9) + down, (cell % 9) + right);
  }
  return undefined;
}

function readShort(symbols: string, line: number): Reading {
  if (symbols.length !== 81) return damaged(line);
  const heads = Array.from(symbols, (_, cell) => headOf(symbols, cell));
  if (!heads.every((head) => head !== undefined)) return damaged(line);
  const cages = cagesOf(heads, (cell) => SUMS.indexOf(symbols[heads[cell]]));
  return withRules(withoutClues(9, line), { size: 9, cages });
}

/** The two ways in which the forums write a Killer on one line. */
export function readKillerString(text: string, line: number): Reading | undefined {
  const long = text.includes(':k:') && LONG.exec(text);
  if (long) return readLong(long, line);
  const short = /[<>^]/.test(text) && SHORT.exec(text)?.[0];
  if (!short || !/[A-Z]/.test(short)) return undefined;
  const pointers = short.replace(/[^<>^v]/g, '').length;
  return pointers >= FEWEST_POINTERS ? readShort(short, line) : undefined;
}
