import { gridStringOf, type GridString } from '../puzzle/grid.ts';
import type { Choice, Move, Search, SearchStatus } from './search.ts';

/** A search at one step, as plain data. */
export interface Frame {
  readonly step: number;
  readonly status: SearchStatus;
  readonly grid: GridString;
  readonly nodes: number;
  readonly backtracks: number;
  /** The depth, or for annealing the repeats. */
  readonly metric: number;
  readonly tries: Float64Array;
  readonly move: Move;
  /** Empty for annealing, which has no tree. */
  readonly path: readonly Choice[];
}

export function frameOf(search: Search): Frame {
  const { steps, status, grid, nodes, backtracks, metric, tries } = search.progress;
  const move = search.lastMove();
  return {
    step: steps,
    status,
    grid: gridStringOf(grid),
    nodes,
    backtracks,
    metric,
    tries: tries.slice(),
    move,
    path: search.path?.() ?? [],
  };
}
