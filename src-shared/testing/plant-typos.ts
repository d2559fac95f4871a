import { CELLS, DIGITS } from '../classic/cells.ts';
import type { Move } from '../classic/solver/typos.ts';
import type { Candidate } from '../puzzle/cells.ts';
import type { Grid } from '../puzzle/grid.ts';
import { shuffled, type Random } from '../random.ts';

export const SLIP_KINDS = ['wrong', 'missed', 'extra'] as const;

/** A puzzle with one slip. Cell and digit are drawn evenly, to owe nothing to the finder's guesses. */
export function plantTypo(
  givens: Grid,
  kind: (typeof SLIP_KINDS)[number],
  random: Random,
): { typed: Grid; cure: Candidate } {
  const cell = shuffled(CELLS, random).find((cell) => !givens[cell] === (kind === 'extra'))!;
  const digit = shuffled(DIGITS, random).find((digit) => digit !== givens[cell])!;
  const typed = givens.with(cell, kind === 'missed' ? 0 : digit);
  return { typed, cure: { cell, digit: givens[cell] } };
}

/** A puzzle with one clue moved to a blank beside, above or below it. */
export function plantMove(givens: Grid, random: Random): { typed: Grid; cure: Move } {
  const cures = CELLS.flatMap((to) =>
    [to - 1, to + 1, to - 9, to + 9].map((from) => ({ from, to, digit: givens[to] })),
  ).filter(({ from, digit }) => digit !== 0 && givens[from] === 0);
  const cure = cures[random.below(cures.length)];
  return { typed: givens.with(cure.to, 0).with(cure.from, cure.digit), cure };
}
