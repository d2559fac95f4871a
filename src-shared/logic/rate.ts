import type { Grid } from '../grid/grid.ts';
import type { Level } from '../grid/levels.ts';
import { explain } from './explain.ts';
import { levelOf } from './level.ts';
import { positionOf } from './position.ts';
import type { TechniqueId } from './techniques.ts';

export interface Rating {
  readonly level: Level;
  /** On Sudoku Explainer's scale. Null, like `hardest`, where logic does not finish. */
  readonly rating: number | null;
  readonly hardest: TechniqueId | null;
}

/** Grades a puzzle that is proved unique. */
export function rate(givens: Grid): Rating {
  const { steps, solved } = explain(positionOf(givens, { unique: true }));
  if (!solved) return { level: 'evil', rating: null, hardest: null };
  const top = steps.toSorted((a, b) => b.rating - a.rating).at(0);
  return { level: levelOf(givens), rating: top?.rating ?? 0, hardest: top?.technique ?? null };
}
