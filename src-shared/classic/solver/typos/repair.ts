import type { Cell } from '../../../puzzle/cells.ts';
import type { Slip } from '../../../puzzle/fix.ts';
import type { Grid } from '../../../puzzle/grid.ts';
import { solutionCount } from '../kernel.ts';

/** A fix before it is ranked. */
export interface Repair {
  readonly slip: Slip;
  readonly meant: Grid;
  readonly compare: readonly Cell[];
  readonly retype?: readonly Cell[];
  /** That a typist with that puzzle slips just so. */
  readonly chance: number;
}

export const isProper = (grid: Grid): boolean => solutionCount(grid) === 1;
