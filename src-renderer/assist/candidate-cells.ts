import type { CandidateGrid } from '../../src-shared/puzzle/candidate-grid.ts';
import type { Mask } from '../../src-shared/puzzle/candidates.ts';
import { gridStringOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import type { Deduction } from '../../src-shared/puzzle/hint.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Step } from '../../src-shared/puzzle/step.ts';
import { plainCells, type CellView } from '../board/cell-view.ts';

/** A digit that follows from the digits and sums alone is clearer without candidates. */
export const needsCandidates = ({ evidence }: Step): boolean =>
  evidence.kind === 'last-place' || evidence.kind === 'last-digit'
    ? evidence.ruledOut.length > 0
    : evidence.kind !== 'sum-rest';

/** A Killer's candidates fill the board, so a step from a sum shows only those that it is about. */
export function candidatesShown(layout: Layout, { step, candidates }: Deduction): Mask[] {
  const { evidence, eliminations } = step;
  if (!('sum' in evidence)) return [...candidates];
  const { locked, clashes = [] } = evidence.kind === 'combinations' ? evidence : {};
  const cells = [
    ...[evidence.sum, ...clashes].flatMap((group) => group.cells),
    ...(locked ? layout.houses[locked.house] : []),
    ...eliminations.map(({ cell }) => cell),
  ];
  return [...candidates].map((mask, cell) => (cells.includes(cell) ? mask : 0));
}

export const candidateGridCells = (
  layout: Layout,
  givens: GridString,
  { grid, candidates }: CandidateGrid,
  withCandidates: boolean,
): CellView[] =>
  plainCells(layout, givens, gridStringOf(grid)).map((view, cell) =>
    withCandidates ? { ...view, candidates: candidates[cell] } : view,
  );
