import { cellAt } from '../../classic/cells.ts';
import { bitOf } from '../../puzzle/candidates.ts';
import type { Candidate } from '../../puzzle/cells.ts';
import { candidatesIn, digitsIn } from '../position.ts';
import type { ReadPuzzle } from '../reading.ts';

/** HoDoKu's digit, row and column, as `436`; or a forum's `r3c6<>4`, `r3c67-4` and `-4r3c6`. */
const ENTRY = /^(?:([1-9])([1-9])([1-9])|r([1-9]{1,9})c([1-9]{1,9})(?:<>|!=|≠|-)([1-9]{1,9}))$/i;
const LABEL = /^\s*(elimin|remov|delet|exclu)\p{L}*( \p{L}+)?:/iu;

/** The start of a list in a forum's notation. */
export const NAMES_CELLS = /^\s*([\p{L} ]{1,30}:\s*)?(-\d+)?r\d+c/iu;

/** The candidates that a text lists, if it is nothing but such a list. */
export function eliminationsIn(text: string): Candidate[] | undefined {
  if (text.length > 5000) return undefined;
  const entries = text
    .replace(LABEL, '')
    .replace(/(?<!\w)-(\d{1,9})(r\d+c\d+)/gi, '$2<>$1')
    .replace(/ ?(<>|!=|≠) ?/g, '$1')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const matches = entries.map((entry) => ENTRY.exec(entry));
  if (entries.length === 0 || !matches.every((match) => match !== null)) return undefined;
  return matches.flatMap((match) => {
    const [rows, columns, digits] = match[1] ? [match[2], match[3], match[1]] : match.slice(4);
    return [...rows]
      .flatMap((row) => [...columns].map((column) => cellAt(Number(row) - 1, Number(column) - 1)))
      .flatMap((cell) => [...digits].map((digit) => ({ cell, digit: Number(digit) })));
  });
}

export function withEliminations(puzzle: ReadPuzzle, removed: readonly Candidate[]): ReadPuzzle {
  if (puzzle.givens.length !== 81) return puzzle;
  const notes = candidatesIn(puzzle).slice();
  for (const { cell, digit } of removed) notes[cell] &= ~bitOf(digit);
  return { ...puzzle, notes, notesAreCandidates: true };
}

export function areInBlanks(puzzle: ReadPuzzle, removed: readonly Candidate[]): boolean {
  const digits = digitsIn(puzzle);
  return removed.every(({ cell }) => digits[cell] === 0);
}

/** A puzzle with the eliminations that follow it on its line. Nothing, if none do. */
export function withEliminationsBeside(puzzle: ReadPuzzle, text: string): ReadPuzzle | undefined {
  const [, colon, list = ''] = /^\s*[\d.+]{81,162}(?:(:)|[ ;]+)([\dr][^:#]*)/.exec(text) ?? [];
  const removed = eliminationsIn(list);
  // A rating or a count can have three digits too.
  if (!removed || (!colon && removed.length < 2 && !list.startsWith('r'))) return undefined;
  return colon || areInBlanks(puzzle, removed) ? withEliminations(puzzle, removed) : undefined;
}
