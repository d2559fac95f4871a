import { lineOf, type Line } from '../../src-shared/grid/grid.ts';
import type { Position } from '../../src-shared/logic/position.ts';
import type { Step } from '../../src-shared/logic/step.ts';
import { plainCells, type CellView } from '../board/cell-view.ts';

/** A single that can be seen from the digits alone is clearer without candidates. */
export const needsCandidates = ({ evidence }: Step): boolean =>
  (evidence.kind !== 'last-place' && evidence.kind !== 'last-digit') ||
  evidence.ruledOut.length > 0;

export const positionCells = (
  givens: Line,
  { grid, candidates }: Position,
  withCandidates: boolean,
): CellView[] =>
  plainCells(givens, lineOf(grid)).map((view, cell) =>
    withCandidates ? { ...view, candidates: candidates[cell] } : view,
  );
