/*
 * The search of last resort. A sparse grid can hide a small contradiction, and a search that
 * guesses elsewhere refutes it again under millions of unrelated guesses. This one guesses on any
 * constraint, not only a cell's, and learns to go first to those that are involved in failures.
 */
import { BOARD, ROOT } from './board.ts';
import {
  countFailure,
  candidateOf,
  failuresOf,
  isCrowded,
  CONSTRAINTS,
  optionsOf,
  noteOptions,
} from './constraints.ts';
import { OPEN, place, SOLVED } from './propagate.ts';
import { isEnough, record } from './solutions.ts';

/** The open constraint with the most failures for the fewest options. */
function chooseConstraint(): u32 {
  let best: u32 = 0;
  let bestUrgency: f32 = 0;
  for (let constraint: u32 = 0; constraint < CONSTRAINTS; constraint++) {
    const count = popcnt(optionsOf(constraint));
    const urgency = f32(failuresOf(constraint) + 1) / f32(count * count);
    if (count > 1 && urgency > bestUrgency) {
      best = constraint;
      bestUrgency = urgency;
    }
  }
  return best;
}

let guessesLeft: i64 = 0;

/** Returns false if it stopped short, with enough solutions or out of guesses. */
function explore(board: usize): bool {
  if (--guessesLeft < 0) return false;
  noteOptions(board);
  if (isCrowded()) return true;
  const constraint = chooseConstraint();
  for (let options = optionsOf(constraint); options; options &= options - 1) {
    const outcome = place(board, candidateOf(constraint, ctz(options)));
    if (outcome === OPEN) {
      if (!explore(board + BOARD)) return false;
    } else if (outcome === SOLVED) {
      record(board + BOARD);
      if (isEnough()) return false;
    } else {
      countFailure(constraint);
    }
  }
  return true;
}

/** Searches from the root. Returns false if it stopped short; what it learnt is kept. */
export function searchAndLearn(guesses: i64): bool {
  guessesLeft = guesses;
  return explore(ROOT);
}
