import { CELLS } from '../classic/cells.ts';
import { verdictOf } from '../classic/solver/verdict.ts';
import type { Cell } from '../puzzle/cells.ts';
import { gridStringOf, repeatedCells, type Grid } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { findCorrections } from './corrections.ts';
import { handwritingOdds } from './layers.ts';
import type { CellObservation } from './observation.ts';
import type { ScannedGrid, DoubtReason } from './scan.ts';
import { placeOfMost } from './statistics.ts';
import { withTypedAnswers } from './typed-answers.ts';

const SURE_DIGIT = 0.85;
const SURE_LAYER = 1.5;
/** An answer is not called wrong without a flag while the right digit has this much of a chance. */
const COULD_BE_RIGHT = 0.005;
/** Nor unless it is this surely the digit that it reads as, and no note or trace. */
const SURELY_WRONG = 0.98;
/** Log odds of a crossing-out that get a cell flagged: any cell, and a wrong answer. */
const CROSSED = 0;
const PERHAPS_CROSSED = -3;
/** More repeats than this mean a grid that is no puzzle, rather than a misread clue. */
const MOST_CLASHES = 6;

const cluesOf = (digits: Grid, odds: readonly number[]): Grid =>
  digits.map((digit, cell) => (odds[cell] > 0 ? 0 : digit));

const holdsNotes = ({ chances, notes }: CellObservation): boolean => notes > chances[0] / 2;

/** Whether the doubt is which digit it is, or that there is one at all. */
function whyUnsure(observation: CellObservation): DoubtReason {
  const [none, ...digits] = observation.chances;
  if (none < 1 - none - Math.max(...digits)) return 'digit';
  if (holdsNotes(observation)) return 'notes';
  return observation.handwritten > 0 ? 'faint' : 'digit';
}

/** From what was seen in each cell to the two layers, and the cells that need checking. */
export function scannedGridOf(observations: readonly CellObservation[]): ScannedGrid {
  const chances = observations.map((observation) => observation.chances);
  const digits = Uint8Array.from(chances, placeOfMost);
  const odds = withTypedAnswers(observations, digits, handwritingOdds(observations));
  const clues = cluesOf(digits, odds);

  const corrected = new Map<Cell, DoubtReason>();
  for (const { cell, digit, printed } of findCorrections(clues, chances, odds)) {
    corrected.set(cell, digit === digits[cell] ? 'layer' : 'corrected');
    digits[cell] = digit;
    clues[cell] = printed ? digit : 0;
  }

  const verdict = verdictOf(clues);
  const clashes = repeatedCells(CLASSIC, clues);
  const repeats = repeatedCells(CLASSIC, digits);
  const couldBeRight = (cell: Cell): boolean =>
    verdict.status === 'unique' && chances[cell][verdict.solution[cell]] > COULD_BE_RIGHT;
  const readsAsWrong = (cell: Cell): boolean =>
    digits[cell] !== clues[cell] &&
    (verdict.status === 'unique'
      ? digits[cell] !== verdict.solution[cell]
      : repeats.includes(cell));
  const reasonFor = (cell: Cell): DoubtReason | undefined => {
    const [digit, observation, isWrong] = [digits[cell], observations[cell], readsAsWrong(cell)];
    if (observation.cutOff) return 'digit';
    if (observation.crossed > CROSSED) return 'crossed';
    if (chances[cell][digit] < (isWrong ? SURELY_WRONG : SURE_DIGIT)) return whyUnsure(observation);
    if (clashes.length <= MOST_CLASHES && clashes.includes(cell)) return 'clash';
    if (digit === 0) return undefined;
    if (isWrong && (couldBeRight(cell) || observation.crossed > PERHAPS_CROSSED)) return 'digit';
    return Math.abs(odds[cell]) < SURE_LAYER ? 'layer' : undefined;
  };
  const doubts = CELLS.flatMap((cell) => {
    const reason = corrected.get(cell) ?? reasonFor(cell);
    return reason ? [{ cell, reason }] : [];
  });
  const notes = CELLS.filter((cell) => digits[cell] === 0 && holdsNotes(observations[cell])).map(
    (cell) => ({ cell, digits: observations[cell].noteDigits }),
  );
  const [puzzle, attempt] = [clues, digits].map(gridStringOf);
  return { rules: CLASSIC.rules, puzzle, attempt, notes, doubts, printDoubts: [] };
}
