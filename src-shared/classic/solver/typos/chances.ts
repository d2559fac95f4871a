// How people mistype a puzzle. The figures are estimates: only their ratios matter.
import type { Cell, Digit } from '../../../puzzle/cells.ts';
import type { Slip } from '../../../puzzle/fix.ts';
import type { Grid } from '../../../puzzle/grid.ts';

/** How often each slip befalls a clue, a blank, a pair of clues or a row, as the case may be. */
export const RATES = {
  wrong: 0.5,
  missed: 0.35,
  extra: 0.08,
  moved: 0.3,
  swapped: 0.3,
  'skipped-cell': 0.25,
  'extra-cell': 0.08,
  'skipped-row': 0.3,
  'extra-row': 0.15,
  'empty-row': 0.1,
} as const satisfies Record<Slip['kind'], number>;

/** Pairs of digits that are taken for each other, and how much more often than any other pair. */
const CONFUSIONS: readonly (readonly [pairs: readonly number[], extra: number])[] = [
  // Side by side on the top row of keys.
  [[12, 23, 34, 45, 56, 67, 78, 89], 1.5],
  // One above the other on a number pad.
  [[14, 25, 36, 47, 58, 69], 0.75],
  // Alike in print.
  [[17, 27, 35, 38, 49, 56, 68, 69, 89], 0.75],
];

/** How much more often a stray digit is one that stands next door, where the eye may land. */
const ECHO = 1;

/** The cells before and after this one as a grid is typed, and those above and below it. */
export const typingNeighboursOf = (cell: Cell): Cell[] =>
  [cell - 1, cell + 1, cell - 9, cell + 9].filter((other) => other >= 0 && other < 81);

function confusionOf(meant: Digit, typed: Digit): number {
  const pair = Math.min(meant, typed) * 10 + Math.max(meant, typed);
  return CONFUSIONS.reduce((sum, [pairs, extra]) => sum + (pairs.includes(pair) ? extra : 0), 1);
}

/** The sum of `confusionOf` over the eight digits that might be typed for one, on average. */
const ALL_CONFUSIONS =
  8 + CONFUSIONS.reduce((sum, [pairs, extra]) => sum + 2 * pairs.length * extra, 0) / 9;

/** The chance that a slip put what the grid has in a cell where this digit, or 0, was meant. */
export function chanceOfSlip(grid: Grid, cell: Cell, meant: Digit): number {
  const typed = grid[cell];
  if (!typed) return RATES.missed;
  const echo = typingNeighboursOf(cell).some((other) => grid[other] === typed) ? 1 + ECHO : 1;
  if (!meant) return (echo * RATES.extra) / 9;
  return (echo * RATES.wrong * confusionOf(meant, typed)) / ALL_CONFUSIONS;
}

/** Miscounting the blanks along a row is commoner than losing the row. */
export const chanceOfMove = (from: Cell, to: Cell): number =>
  RATES.moved * (Math.abs(from - to) === 1 ? 0.4 : 0.1);
