/*
 * The search of last resort. A sparse grid can hide a small contradiction, and a search that
 * guesses elsewhere refutes it again under millions of unrelated guesses. This one guesses on any
 * need, not only a cell's, and learns to go first to the needs that are involved in failures.
 */
import { BOARD, ROOT } from './board.ts';
import { blame, candidateOf, failuresOf, isCrowded, NEEDS, optionsOf, survey } from './needs.ts';
import { OPEN, place, SOLVED } from './propagate.ts';
import { isEnough, record } from './solutions.ts';

/** The open need with the most failures for the fewest options. */
function chooseNeed(): u32 {
  let best: u32 = 0;
  let bestUrgency: f32 = 0;
  for (let need: u32 = 0; need < NEEDS; need++) {
    const count = popcnt(optionsOf(need));
    const urgency = f32(failuresOf(need) + 1) / f32(count * count);
    if (count > 1 && urgency > bestUrgency) {
      best = need;
      bestUrgency = urgency;
    }
  }
  return best;
}

let guessesLeft: i64 = 0;

/** Returns false if it stopped short, with enough solutions or out of guesses. */
function explore(board: usize): bool {
  if (--guessesLeft < 0) return false;
  survey(board);
  if (isCrowded()) return true;
  const need = chooseNeed();
  for (let options = optionsOf(need); options; options &= options - 1) {
    const outcome = place(board, candidateOf(need, ctz(options)));
    if (outcome === OPEN) {
      if (!explore(board + BOARD)) return false;
    } else if (outcome === SOLVED) {
      record(board + BOARD);
      if (isEnough()) return false;
    } else {
      blame(need);
    }
  }
  return true;
}

/** Searches from the root. Returns false if it stopped short; what it learnt is kept. */
export function searchAndLearn(guesses: i64): bool {
  guessesLeft = guesses;
  return explore(ROOT);
}
