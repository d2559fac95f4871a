import { ALL_DIGITS } from '../classic/cells.ts';
import { HOUSES } from '../classic/houses.ts';
import { bitOf, candidatesOf, type Candidates } from '../puzzle/candidates.ts';
import type { Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { ParsedPuzzle } from './reading.ts';

/** The givens and the player's digits together. */
export const digitsIn = ({ givens, placed }: ParsedPuzzle): Grid =>
  placed ? givens.map((given, cell) => given || placed[cell]) : givens;

/** What each blank may hold: the position's own candidates where it has them. */
export const candidatesIn = (position: ParsedPuzzle): Candidates =>
  position.notes && position.notesAreCandidates
    ? position.notes
    : candidatesOf(CLASSIC, digitsIn(position));

/** Whether every digit of `part` stands in `whole` too. */
export function isPartOf(part: Grid, whole: Grid): boolean {
  for (let cell = 0; cell < 81; cell++) if (part[cell] && part[cell] !== whole[cell]) return false;
  return true;
}

export function isSolved(grid: Grid): boolean {
  if (grid.includes(0)) return false;
  for (const house of HOUSES) {
    let seen = 0;
    for (const cell of house) seen |= bitOf(grid[cell]);
    if (seen !== ALL_DIGITS) return false;
  }
  return true;
}

/** Whether `grid` is a valid complete grid that finishes the unfinished `givens`. */
export const completes = (grid: Grid, givens: Grid): boolean =>
  givens.includes(0) && isPartOf(givens, grid) && isSolved(grid);

/** Drops digits over givens, notes under digits, and the layers that are then empty. */
export function withProgress(givens: Grid, digits?: Grid, marks?: Candidates): ParsedPuzzle {
  const placed = digits?.map((digit, cell) => (givens[cell] ? 0 : digit));
  const notes = marks?.map((mask, cell) => (givens[cell] || placed?.[cell] ? 0 : mask));
  return {
    givens,
    ...(placed?.some(Boolean) && { placed }),
    ...(notes?.some(Boolean) && { notes }),
  };
}

/** As `withProgress`, for formats that list candidates. A blank that lists none has them all. */
export function withCandidates(givens: Grid, digits: Grid, listed: Candidates): ParsedPuzzle {
  const position = withProgress(givens, digits, listed);
  if (!position.notes) return position;
  const possible = candidatesOf(CLASSIC, digitsIn(position));
  const notes = position.notes.map((mask, cell) => mask || possible[cell]);
  return { ...position, notes, notesAreCandidates: true };
}
