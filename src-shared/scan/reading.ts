import type { Cell } from '../puzzle/cells.ts';
import { gridStringOf, repeatedCells, type Grid } from '../puzzle/grid.ts';
import { findCorrections } from './corrections.ts';
import type { Judge } from './judge.ts';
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

/** The clues as they look, before the rules have their say. */
export const apparentClues = (observations: readonly CellObservation[]): Grid =>
  cluesOf(
    Uint8Array.from(observations, ({ chances }) => placeOfMost(chances)),
    handwritingOdds(observations),
  );

/** From what was seen in each cell to the two layers, and the cells that need checking. */
export function scannedCellsOf(
  judge: Judge,
  observations: readonly CellObservation[],
): Omit<ScannedGrid, 'rules' | 'printDoubts'> {
  const { layout } = judge;
  const chances = observations.map((observation) => observation.chances);
  const digits = Uint8Array.from(chances, placeOfMost);
  const odds = withTypedAnswers(judge, observations, digits, handwritingOdds(observations));
  const clues = cluesOf(digits, odds);

  const corrected = new Map<Cell, DoubtReason>();
  for (const { cell, digit, printed } of findCorrections(judge, clues, chances, odds)) {
    corrected.set(cell, digit === digits[cell] ? 'layer' : 'corrected');
    digits[cell] = digit;
    clues[cell] = printed ? digit : 0;
  }

  const solution = judge.solutionOf(clues);
  const clashes = repeatedCells(layout, clues);
  const repeats = repeatedCells(layout, digits);
  const couldBeRight = (cell: Cell): boolean =>
    solution !== undefined && chances[cell][solution[cell]] > COULD_BE_RIGHT;
  const readsAsWrong = (cell: Cell): boolean =>
    digits[cell] !== clues[cell] &&
    (solution ? digits[cell] !== solution[cell] : repeats.includes(cell));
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
  const doubts = layout.cells.flatMap((cell) => {
    const reason = corrected.get(cell) ?? reasonFor(cell);
    return reason ? [{ cell, reason }] : [];
  });
  const notes = layout.cells
    .filter((cell) => digits[cell] === 0 && holdsNotes(observations[cell]))
    .map((cell) => ({ cell, digits: observations[cell].noteDigits }));
  const [puzzle, attempt] = [clues, digits].map(gridStringOf);
  return { puzzle, attempt, notes, doubts };
}
