// A draft's rules may be half drawn. A `.` in its regions is a cell in none, a sum of 0 is one that
// is not known, and an empty list of cages is a Killer that has none yet.
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { recipeOf, type Recipe } from '../../../src-shared/puzzle/kinds.ts';
import { layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
import { areSoundButForSums, rulesProblems } from '../../../src-shared/puzzle/rules-problems.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';

export const NO_REGION = '.';

/** Layouts are shared and their rules are passed on, so those never hold an empty list of cages. */
export const draftLayoutOf = ({ cages, ...houses }: Rules): Layout =>
  layoutOf(cages?.length ? { ...houses, cages } : houses);

export const draftRecipeOf = (rules: Rules): Recipe => ({
  ...recipeOf(rules),
  ...(rules.cages && { killer: true }),
});

export function uncagedCells({ size, cages = [] }: Rules): Cell[] {
  const caged = new Set(cages.flatMap(({ cells }) => cells));
  return Array.from({ length: size * size }, (_, cell) => cell).filter((cell) => !caged.has(cell));
}

/** Whether an engine can be asked about them. */
export const areDrawn = (rules: Rules): boolean =>
  rules.cages?.length !== 0 && rulesProblems(rules).length === 0;

/** Every cell has its cage, and one slip could be why a sum or two are impossible. */
export const hasSlippedSum = (rules: Rules): boolean =>
  uncagedCells(rules).length === 0 &&
  areSoundButForSums(rules) &&
  [1, 2].includes(rulesProblems(rules).length);

export const hasFaultyRegions = (rules: Rules): boolean =>
  rulesProblems({ ...rules, cages: undefined }).length > 0;

/** Whether there is any cage or jigsaw region. */
export const hasDrawing = (rules: Rules): boolean =>
  Boolean(rules.cages?.length) ||
  (Boolean(recipeOf(rules).jigsaw) && /\w/.test(rules.regions ?? ''));

/** The same kind, with nothing drawn. */
export const undrawn = (rules: Rules): Rules => ({
  ...rules,
  ...(recipeOf(rules).jigsaw && { regions: NO_REGION.repeat(rules.size ** 2) }),
  ...(rules.cages && { cages: [] }),
});
