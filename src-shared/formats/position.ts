import { layoutFor } from '../puzzle/board-text.ts';
import { bitOf, candidatesOf, type Candidates } from '../puzzle/candidates.ts';
import type { Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { ParsedPuzzle } from './reading.ts';

/** The givens and the player's digits together. */
export const digitsIn = ({ givens, placed }: ParsedPuzzle): Grid =>
  placed ? givens.map((given, cell) => given || placed[cell]) : givens;

/** What each blank may hold: the position's own candidates where it has them. */
export function candidatesIn(position: ParsedPuzzle): Candidates {
  const { notes, notesAreCandidates, rules } = position;
  if (notes && notesAreCandidates && !rules) return notes;
  const possible = candidatesOf(layoutFor(position), digitsIn(position));
  // A list of candidates may have been made before the further rules were known.
  return notes && notesAreCandidates ? notes.map((mask, cell) => mask & possible[cell]) : possible;
}

/** Whether every digit of `part` stands in `whole` too. */
export function isPartOf(part: Grid, whole: Grid): boolean {
  if (part.length !== whole.length) return false;
  for (let cell = 0; cell < part.length; cell++)
    if (part[cell] && part[cell] !== whole[cell]) return false;
  return true;
}

type Clues = Pick<ParsedPuzzle, 'givens' | 'rules'>;

export function isFullAndValid({ givens, rules }: Clues): boolean {
  if (givens.includes(0)) return false;
  const { houses, allDigits } = layoutFor({ rules });
  for (const house of houses) {
    let seen = 0;
    for (const cell of house) seen |= bitOf(givens[cell]);
    if (seen !== allDigits) return false;
  }
  return (rules?.cages ?? []).every(
    ({ sum, cells }) => cells.reduce((total, cell) => total + givens[cell], 0) === sum,
  );
}

/** Whether `grid` is a valid complete grid that finishes an unfinished puzzle. */
export const completes = (grid: Grid, { givens, rules }: Clues): boolean =>
  givens.includes(0) && isPartOf(givens, grid) && isFullAndValid({ givens: grid, rules });

/** A solution that does not fit is dropped. */
export const withSolution = <Puzzle extends Clues>(puzzle: Puzzle, solution: Grid): Puzzle =>
  completes(solution, puzzle) ? { ...puzzle, solution } : puzzle;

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
