// Lets Sudoku's rules correct doubtful clues. A handwritten digit is never changed: at most it turns
// out to be a clue. Where no small change gives a proper puzzle, the reading stands as it is.
import type { Cell, Digit } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { isClassic } from '../puzzle/rules.ts';
import type { Judge } from './judge.ts';
import { placeOfMost } from './statistics.ts';

/** Another way to read one cell. Its cost is how many times less likely it is, as a logarithm. */
export interface Correction {
  readonly cell: Cell;
  readonly digit: Digit;
  readonly printed: boolean;
  readonly cost: number;
}

/** The network gives a digit that it rules out a cost of about 7. */
const MOST_COST_EACH = 5;
const MOST_COST_IN_ALL = 7;
const MOST_CHANGES = 3;
const MOST_OPTIONS = 24;
/** Other rules take far longer to judge. */
const MOST_VARIANT_OPTIONS = 7;
/** Only what is this surely print may have its digit changed. */
const SURELY_PRINTED = -2;

function optionsFor(cell: Cell, chances: readonly number[], odds: number): Correction[] {
  const read = placeOfMost(chances);
  const others = chances.flatMap((chance, digit) =>
    digit === read ? [] : [{ cell, digit, printed: true, cost: Math.log(chances[read] / chance) }],
  );
  if (read === 0) return odds < 0 ? others : [];
  const otherLayer = { cell, digit: read, printed: odds > 0, cost: Math.abs(odds) };
  return odds < SURELY_PRINTED ? [otherLayer, ...others] : [otherLayer];
}

function withCorrections(clues: Grid, corrections: readonly Correction[]): Grid {
  const corrected = clues.slice();
  for (const { cell, digit, printed } of corrections) corrected[cell] = printed ? digit : 0;
  return corrected;
}

/** The cheapest changes that make the clues a proper puzzle: none if they are one, or nothing helps. */
export function findCorrections(
  judge: Judge,
  clues: Grid,
  chances: readonly (readonly number[])[],
  handwritingOdds: readonly number[],
): Correction[] {
  const options = judge.layout.cells
    .flatMap((cell) => optionsFor(cell, chances[cell], handwritingOdds[cell]))
    .filter(({ cost }) => cost < MOST_COST_EACH)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, isClassic(judge.layout.rules) ? MOST_OPTIONS : MOST_VARIANT_OPTIONS);
  let best: Correction[] = [];
  let bestCost = MOST_COST_IN_ALL;
  const extend = (chosen: Correction[], cost: number, from: number): void => {
    if (judge.solutionOf(withCorrections(clues, chosen))) {
      [best, bestCost] = [chosen, cost];
      return;
    }
    if (chosen.length === MOST_CHANGES) return;
    for (let at = from; at < options.length && cost + options[at].cost < bestCost; at++) {
      if (chosen.some(({ cell }) => cell === options[at].cell)) continue;
      extend([...chosen, options[at]], cost + options[at].cost, at + 1);
    }
  };
  extend([], 0, 0);
  return best;
}
