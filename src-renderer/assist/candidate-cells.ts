import type { CandidateGrid } from '../../src-shared/puzzle/candidate-grid.ts';
import { gridStringOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Step } from '../../src-shared/puzzle/step.ts';
import { plainCells, type CellView } from '../board/cell-view.ts';

/** A digit that follows from the digits and sums alone is clearer without candidates. */
export const needsCandidates = ({ evidence }: Step): boolean =>
  evidence.kind === 'last-place' || evidence.kind === 'last-digit'
    ? evidence.ruledOut.length > 0
    : evidence.kind !== 'sum-rest';

export const candidateGridCells = (
  layout: Layout,
  givens: GridString,
  { grid, candidates }: CandidateGrid,
  withCandidates: boolean,
): CellView[] =>
  plainCells(layout, givens, gridStringOf(grid)).map((view, cell) =>
    withCandidates ? { ...view, candidates: candidates[cell] } : view,
  );
