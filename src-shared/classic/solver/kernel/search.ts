import { BOARD, digitsAt, GIVENS, ROOT } from './board.ts';
import { chooseSite } from './choose.ts';
import { searchAndLearn } from './learning.ts';
import { forgetFailures } from './constraints.ts';
import { deduce, OPEN, place, SOLVED } from './propagate.ts';
import { found, isEnough, lookFor, record } from './solutions.ts';

/** More guesses than nearly all of the hardest proper puzzles take. */
const FIRST_BUDGET = 512;
/** The learning search gets fewer of its slow guesses, but at once enough to fill a sparse grid. */
const COST_OF_LEARNING = 4;

let guessesLeft: i64 = 0;

/** Returns false if it stopped short, with enough solutions or out of guesses. */
function explore(board: usize): bool {
  if (--guessesLeft < 0) return false;
  const site = chooseSite(board);
  for (let digits = digitsAt(board, site); digits; digits &= digits - 1) {
    const outcome = place(board, site + ctz(digits));
    if (outcome === OPEN) {
      if (!explore(board + BOARD)) return false;
    } else if (outcome === SOLVED) {
      record(board + BOARD);
      if (isEnough()) return false;
    }
  }
  return true;
}

/**
 * Each search has grids that lead it astray, so the two take turns from the root. Their budget
 * doubles each time: one of them must finish, and the verdict never depends on which.
 */
function searchByTurns(): void {
  for (let budget: i64 = FIRST_BUDGET; ; budget *= 2) {
    guessesLeft = budget;
    if (explore(ROOT) || isEnough()) return;
    if (budget === FIRST_BUDGET) forgetFailures();
    if (searchAndLearn(budget / COST_OF_LEARNING) || isEnough()) return;
  }
}

/** Counts the solutions of the GIVENS board up to one or two, and leaves that board as it was. */
export function countSolutions(limit: i32): i32 {
  lookFor(limit);
  const outcome = deduce(GIVENS);
  if (outcome === SOLVED) record(ROOT);
  if (outcome === OPEN) searchByTurns();
  return found;
}
