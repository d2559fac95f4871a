import { cellName } from '../puzzle/cells.ts';
import { gridStringOf, type Grid } from '../puzzle/grid.ts';
import { isClassic, type Rules } from '../puzzle/rules.ts';

/** Rules as a record has them: a cage names its cells, `r1c1` to `r16c16`. */
interface RecordRules extends Omit<Rules, 'cages'> {
  readonly cages?: readonly { readonly sum: number; readonly cells: readonly string[] }[];
}

export function recordRulesOf({ cages, ...houses }: Rules): RecordRules {
  if (!cages?.length) return houses;
  const nameOf = (cell: number): string => cellName(houses, cell);
  return { ...houses, cages: cages.map(({ sum, cells }) => ({ sum, cells: cells.map(nameOf) })) };
}

/** The fields that name a puzzle in JSON. Classic 9×9 has no `rules`. */
export const recordOf = (grid: Grid, rules?: Rules): { puzzle: string; rules?: RecordRules } => ({
  puzzle: gridStringOf(grid),
  ...(rules && !isClassic(rules) && { rules: recordRulesOf(rules) }),
});

/** A puzzle on one line: bare if it is classic 9×9, and otherwise a record, which keeps its rules. */
export const lineOf = (grid: Grid, rules?: Rules): string =>
  !rules || isClassic(rules) ? gridStringOf(grid) : JSON.stringify(recordOf(grid, rules));
