import { CLASSIC_RULES, isClassic, type Rules } from '../../src-shared/puzzle/rules.ts';

/**
 * Rules as a column holds them: empty for classic 9×9, and otherwise JSON. The same rules always
 * give the same text, so SQL can tell puzzles apart by their rules and clues.
 */
export function storedRules(rules: Rules = CLASSIC_RULES): string {
  if (isClassic(rules)) return '';
  const { size, regions, diagonals, windows } = rules;
  const cages = rules.cages
    ?.map(({ sum, cells }) => ({ sum, cells: cells.toSorted((a, b) => a - b) }))
    .sort((a, b) => a.cells[0] - b.cells[0]);
  return JSON.stringify({
    size,
    ...(regions && { regions }),
    ...(diagonals && { diagonals }),
    ...(windows && { windows }),
    ...(cages?.length && { cages }),
  });
}

export const rulesFrom = (stored: string): Rules =>
  stored ? (JSON.parse(stored) as Rules) : CLASSIC_RULES;
