// A depth-first search that restarts at growing intervals, and never goes over the same ground twice.
import { blame, chooseCell, chooseDigit, forgetDeadEnds } from './choose.ts';
import { cellCount, MOST_CELLS } from './constraints.ts';
import { latest, propagate } from './propagate.ts';
import { changedCount, DIGITS, forgetChanges, MOST_STATE_BYTES, restrict, STATE } from './state.ts';

const MOST_SOLUTIONS = 64;
export const SOLUTIONS = memory.data(MOST_SOLUTIONS * MOST_CELLS);
const OUT_OF_BUDGET = -1;

/** In guesses. */
const FIRST_RUN = 100;

/** By depth: the state before the guess. */
const SAVED = memory.data(MOST_CELLS * MOST_STATE_BYTES, 16);
/** By depth: the guess's place in STEPS. */
const GUESSES = changetype<StaticArray<i32>>(memory.data(4 * MOST_CELLS));

/**
 * The branch that each run ended on, and then this run's. A step is a cell in bits 16 to 23 and
 * a digit's bit below them: guessed, or ruled out under the guesses before it.
 */
const MOST_RUNS = 64;
const STEPS = changetype<StaticArray<i32>>(memory.data(4 * MOST_RUNS * 16 * MOST_CELLS));
const RUN_STARTS = changetype<StaticArray<i32>>(memory.data(4 * (MOST_RUNS + 1)));
const RULED_OUT = 1 << 24;

/** Guesses made in the last search. */
export let nodes = 0;

function cellOf(step: i32): i32 {
  return (step >> 16) & 0xff;
}

/** Rules out what earlier runs did, as far as their guesses hold here too. */
function recall(runs: i32): void {
  for (let run = 0; run < runs; run++) {
    for (let at = RUN_STARTS[run]; at < RUN_STARTS[run + 1]; at++) {
      const step = STEPS[at];
      if (step & RULED_OUT) restrict(cellOf(step), ~step);
      else if (DIGITS[cellOf(step)] & ~step) break;
    }
  }
}

function settle(runs: i32, firstCage: i32): bool {
  do {
    if (!propagate(firstCage)) return false;
    recall(runs);
  } while (changedCount > 0);
  return true;
}

function record(nth: i32): void {
  for (let cell = 0; cell < cellCount; cell++) {
    store<u8>(SOLUTIONS + nth * cellCount + cell, ctz(i32(DIGITS[cell])) + 1);
  }
}

/** Counts solutions up to a limit, and leaves them in SOLUTIONS. */
export function search(stateBytes: i32, firstCage: i32, limit: i32, budget: i32): i32 {
  let found = 0;
  let depth = 0;
  let steps = 0;
  let runs = 0;
  let restartAt = FIRST_RUN;
  nodes = 0;
  forgetDeadEnds();
  while (true) {
    if (!settle(runs, firstCage)) blame(latest);
    else if (nodes >= restartAt && depth > 0 && runs < MOST_RUNS - 1) {
      restartAt = nodes + FIRST_RUN + nodes / 3;
      RUN_STARTS[++runs] = steps;
      depth = 0;
      memory.copy(STATE, SAVED, stateBytes);
      continue;
    } else {
      const guessed = chooseCell();
      if (guessed >= 0) {
        if (nodes === budget) return OUT_OF_BUDGET;
        nodes++;
        const digit = chooseDigit(guessed);
        memory.copy(SAVED + depth * stateBytes, STATE, stateBytes);
        GUESSES[depth++] = steps;
        STEPS[steps++] = (guessed << 16) | digit;
        restrict(guessed, digit);
        continue;
      }
      record(found++);
      if (found === limit) return found;
    }
    if (depth === 0) return found;
    forgetChanges();
    memory.copy(STATE, SAVED + --depth * stateBytes, stateBytes);
    steps = GUESSES[depth];
    const guess = STEPS[steps];
    STEPS[steps++] = guess | RULED_OUT;
    restrict(cellOf(guess), ~guess);
  }
}
