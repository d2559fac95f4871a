import { BOARD, digitsAt, GIVENS, ROOT } from './board.ts';
import { chooseSite } from './choose.ts';
import { searchAndLearn } from './learning.ts';
import { deduce, OPEN, place, SOLVED } from './propagate.ts';
import { found, isEnough, lookFor, record } from './solutions.ts';

/** More than the hardest proper puzzles take. A search that needs more has lost its way. */
const GUESS_BUDGET = 1024;

let guessesLeft = 0;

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

/** Counts the solutions of the GIVENS board up to one or two, and leaves that board as it was. */
export function countSolutions(limit: i32): i32 {
  lookFor(limit);
  const outcome = deduce(GIVENS);
  if (outcome === SOLVED) record(ROOT);
  if (outcome === OPEN) {
    guessesLeft = GUESS_BUDGET;
    if (!explore(ROOT) && !isEnough()) searchAndLearn();
  }
  return found;
}
