import { CELLS } from '../classic/cells.ts';
import { verdictOf } from '../classic/solver/verdict.ts';
import type { Cell } from '../puzzle/cells.ts';
import { gridStringOf, repeatedCells, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { findCorrections } from './corrections.ts';
import { handwritingOdds, withTypedAnswers } from './layers.ts';
import type { CellObservation } from './observation.ts';
import type { ScannedGrid, DoubtReason } from './scan.ts';
import { placeOfMost } from './statistics.ts';

const SURE_DIGIT = 0.85;
const SURE_LAYER = 1.5;
/** An answer is not called wrong without a flag while the right digit has this much of a chance. */
const COULD_BE_RIGHT = 0.006;
/** More repeats than this mean a grid that is no puzzle, rather than a misread clue. */
const MOST_CLASHES = 6;

const cluesOf = (digits: Grid, odds: readonly number[]): Grid =>
  digits.map((digit, cell) => (odds[cell] > 0 ? 0 : digit));

function layerOdds(observations: readonly CellObservation[], digits: Grid): number[] {
  const byShape = handwritingOdds(observations);
  const byColour = withTypedAnswers(observations, byShape);
  // If the plain digits are too few to make a puzzle, the coloured ones are clues after all.
  return verdictOf(cluesOf(digits, byColour)).status === 'multiple' ? byShape : byColour;
}

/** From what was seen in each cell to the two layers, and the cells that need checking. */
export function scannedGridOf(observations: readonly CellObservation[]): ScannedGrid {
  const chances = observations.map((observation) => observation.chances);
  const digits = Uint8Array.from(chances, placeOfMost);
  const odds = layerOdds(observations, digits);
  const clues = cluesOf(digits, odds);

  const corrected = new Map<Cell, DoubtReason>();
  for (const { cell, digit, printed } of findCorrections(clues, chances, odds)) {
    corrected.set(cell, digit === digits[cell] ? 'layer' : 'corrected');
    digits[cell] = digit;
    clues[cell] = printed ? digit : 0;
  }

  const verdict = verdictOf(clues);
  const clashes = repeatedCells(CLASSIC, clues);
  const reasonFor = (cell: Cell): DoubtReason | undefined => {
    const digit = digits[cell];
    if (chances[cell][digit] < SURE_DIGIT || observations[cell].cutOff) return 'digit';
    if (clashes.length <= MOST_CLASHES && clashes.includes(cell)) return 'clash';
    if (digit === 0) return undefined;
    const right = verdict.status === 'unique' ? verdict.solution[cell] : digit;
    if (right !== digit && chances[cell][right] > COULD_BE_RIGHT) return 'digit';
    return Math.abs(odds[cell]) < SURE_LAYER ? 'layer' : undefined;
  };
  const doubts = CELLS.flatMap((cell) => {
    const reason = corrected.get(cell) ?? reasonFor(cell);
    return reason ? [{ cell, reason }] : [];
  });
  return { puzzle: gridStringOf(clues), attempt: gridStringOf(digits), notes: [], doubts };
}
