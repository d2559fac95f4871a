/*
 * The search of last resort. A sparse grid can hide a small contradiction, such as three digits
 * with two cells between them, and a search that guesses elsewhere refutes it again under millions
 * of unrelated guesses. This one guesses on any of the 324 *needs* (a cell needs a digit; a row,
 * column or box needs each digit), and learns to go first to the needs where guesses fail.
 */
import { BOARD, ROOT, siteOf } from './board.ts';
import { BROKEN, OPEN, place } from './propagate.ts';
import { isEnough, record } from './solutions.ts';

const NEEDS: u32 = 324;
const FIRST_BUDGET = 32;

/** The nine candidates that can meet each need. */
const CANDIDATES = memory.data(324 * 9 * 2, 2);
const FAILURES = memory.data(324 * 4, 4);

function setCandidate(need: u32, nth: u32, candidate: u32): void {
  store<u16>(CANDIDATES + (need * 9 + nth) * 2, candidate);
}

for (let cell: u32 = 0; cell < 81; cell++) {
  const row = cell / 9;
  const column = cell % 9;
  const box = (row / 3) * 3 + column / 3;
  for (let digit: u32 = 0; digit < 9; digit++) {
    const candidate = siteOf(cell) + digit;
    setCandidate(cell, digit, candidate);
    setCandidate(81 + box * 9 + digit, (row % 3) * 3 + (column % 3), candidate);
    setCandidate(162 + row * 9 + digit, column, candidate);
    setCandidate(243 + column * 9 + digit, row, candidate);
  }
}

function candidateOf(need: u32, nth: u32): u32 {
  return load<u16>(CANDIDATES + (need * 9 + nth) * 2);
}

function presence(board: usize, candidate: u32): u32 {
  return (load<u32>(board + (candidate >> 5)) >> candidate) & 1;
}

/** The open need with the most failures for the fewest candidates. */
function chooseNeed(board: usize): u32 {
  let best: u32 = 0;
  let bestUrgency: f32 = 0;
  for (let need: u32 = 0; need < NEEDS; need++) {
    let count: u32 = 0;
    for (let nth: u32 = 0; nth < 9; nth++) count += presence(board, candidateOf(need, nth));
    if (count < 2) continue;
    const urgency = <f32>(load<u32>(FAILURES + need * 4) + 1) / <f32>(count * count);
    if (urgency > bestUrgency) {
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
  const need = chooseNeed(board);
  const failures = FAILURES + need * 4;
  for (let nth: u32 = 0; nth < 9; nth++) {
    const candidate = candidateOf(need, nth);
    if (!presence(board, candidate)) continue;
    const outcome = place(board, candidate);
    if (outcome === BROKEN) {
      store<u32>(failures, load<u32>(failures) + 1);
    } else if (outcome === OPEN) {
      if (!explore(board + BOARD)) return false;
    } else {
      record(board + BOARD);
      if (isEnough()) return false;
    }
  }
  return true;
}

/** Searches the root to the end. Each restart has a larger budget, so one of them must finish. */
export function searchAndLearn(): void {
  memory.fill(FAILURES, 0, NEEDS * 4);
  for (let budget: i64 = FIRST_BUDGET; !isEnough(); budget += budget / 2) {
    guessesLeft = budget;
    if (explore(ROOT)) return;
  }
}
