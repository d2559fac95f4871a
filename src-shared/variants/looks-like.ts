import type { Grid } from '../puzzle/grid.ts';
import { KINDS } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import { verdictOf } from './solver/verdict.ts';

const LOOKALIKES = ['x', 'windoku'] as const;

/** The kinds under which 81 clues that are no proper classic puzzle have one solution. */
export function looksLike(grid: Grid): (typeof LOOKALIKES)[number][] {
  const statusAs = (kind: keyof typeof KINDS): string =>
    verdictOf(layoutOf(KINDS[kind]), grid).status;
  // A further rule can only take solutions away.
  if (statusAs('classic') !== 'multiple') return [];
  return LOOKALIKES.filter((kind) => statusAs(kind) === 'unique');
}
