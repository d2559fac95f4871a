import { gridStringOf, type Grid } from '../puzzle/grid.ts';
import { isClassic, type Rules } from '../puzzle/rules.ts';

/** The fields that name a puzzle in JSON. Classic 9×9 has no `rules`. */
export const recordOf = (grid: Grid, rules?: Rules): { puzzle: string; rules?: Rules } => ({
  puzzle: gridStringOf(grid),
  ...(rules && !isClassic(rules) && { rules }),
});

/** A puzzle on one line: bare if it is classic 9×9, and otherwise a record, which keeps its rules. */
export const lineOf = (grid: Grid, rules?: Rules): string =>
  !rules || isClassic(rules) ? gridStringOf(grid) : JSON.stringify(recordOf(grid, rules));
