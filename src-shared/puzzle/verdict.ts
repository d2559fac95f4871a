import type { Cell } from './cells.ts';
import type { Grid } from './grid.ts';

export type Verdict =
  | { readonly status: 'unique'; readonly solution: Grid }
  /** Two different solutions, of however many there are. */
  | { readonly status: 'multiple'; readonly solutions: readonly [Grid, Grid] }
  | { readonly status: 'unsolvable' }
  /** A digit repeats in a house, in these cells. */
  | { readonly status: 'conflict'; readonly cells: readonly Cell[] };

export type Status = Verdict['status'];
