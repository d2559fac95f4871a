import type { Grid } from '../grid/grid.ts';
import type { Level } from '../grid/levels.ts';
import { easiestStep, TEACHING_RUNGS } from './ladder.ts';
import { positionOf, type Position } from './position.ts';
import { easiestFirst } from './scale.ts';
import { Sheet } from './sheet.ts';
import type { Step } from './step.ts';
import type { TechniqueId } from './techniques.ts';

export interface Explanation {
  readonly steps: readonly Step[];
  /** False where logic ran out. */
  readonly solved: boolean;
}

/** A whole solution, by the easiest step each time. */
export function explain(position: Position, ceiling: Level = 'evil'): Explanation {
  const sheet = new Sheet(position);
  const steps: Step[] = [];
  while (sheet.blanks > 0) {
    const step = easiestStep(sheet, ceiling);
    if (!step) break;
    steps.push(step);
    sheet.apply(step);
  }
  return { steps, solved: sheet.blanks === 0 };
}

/** The techniques in the explanation of a puzzle that is proved unique, as far as the ceiling. */
export const techniquesOf = (givens: Grid, ceiling: Level = 'evil'): Set<TechniqueId> =>
  new Set(
    explain(positionOf(givens, { unique: true }), ceiling).steps.map((step) => step.technique),
  );

const resultOf = ({ placements, eliminations }: Step): string =>
  [placements, eliminations]
    .map((candidates) => candidates.map(({ cell, digit }) => cell * 10 + digit).sort())
    .join(';');

/** A technique's uses in a position, none applied: one shortest step for each distinct result. */
export function usesOf(position: Position, technique: TechniqueId): Step[] {
  const sheet = new Sheet(position);
  const byResult = new Map<string, Step>();
  for (const rung of TEACHING_RUNGS.filter((rung) => rung.technique === technique)) {
    for (const step of rung.find(sheet)) {
      const result = resultOf(step);
      if (step.rating < (byResult.get(result)?.rating ?? Infinity)) byResult.set(result, step);
    }
  }
  return easiestFirst([...byResult.values()]);
}
