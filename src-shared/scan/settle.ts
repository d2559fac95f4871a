// Lets Sudoku's rules settle doubtful clues. A handwritten digit is never changed: at most it turns
// out to be a clue. Where no small change gives a proper puzzle, the reading stands as it is.
import { CELLS } from '../classic/cells.ts';
import { verdictOf } from '../classic/solver/verdict.ts';
import type { Cell, Digit } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { placeOfMost } from './statistics.ts';

/** Another way to read one cell. Its cost is how many times less likely it is, as a logarithm. */
export interface Amendment {
  readonly cell: Cell;
  readonly digit: Digit;
  readonly printed: boolean;
  readonly cost: number;
}

/** The network gives a digit that it rules out a cost of about 7. */
const DEAREST = 5;
const BUDGET = 7;
const MOST_CHANGES = 3;
const MOST_OPTIONS = 24;
/** Only what is this surely print may have its digit changed. */
const SURELY_PRINTED = -2;

function optionsFor(cell: Cell, chances: readonly number[], odds: number): Amendment[] {
  const read = placeOfMost(chances);
  const others = chances.flatMap((chance, digit) =>
    digit === read ? [] : [{ cell, digit, printed: true, cost: Math.log(chances[read] / chance) }],
  );
  if (read === 0) return odds < 0 ? others : [];
  const otherLayer = { cell, digit: read, printed: odds > 0, cost: Math.abs(odds) };
  return odds < SURELY_PRINTED ? [otherLayer, ...others] : [otherLayer];
}

function withAmendments(clues: Grid, amendments: readonly Amendment[]): Grid {
  const amended = clues.slice();
  for (const { cell, digit, printed } of amendments) amended[cell] = printed ? digit : 0;
  return amended;
}

/** The cheapest changes that make the clues a proper puzzle: none if they are one, or nothing helps. */
export function settle(
  clues: Grid,
  chances: readonly (readonly number[])[],
  handwritingOdds: readonly number[],
): Amendment[] {
  const options = CELLS.flatMap((cell) => optionsFor(cell, chances[cell], handwritingOdds[cell]))
    .filter(({ cost }) => cost < DEAREST)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_OPTIONS);
  let best: Amendment[] = [];
  let bestCost = BUDGET;
  const extend = (chosen: Amendment[], cost: number, from: number): void => {
    if (verdictOf(withAmendments(clues, chosen)).status === 'unique') {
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
