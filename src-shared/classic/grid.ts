import type { Grid, GridString } from '../puzzle/grid.ts';

export const GRID_STRING_PATTERN = /^[1-9.]{81}$/;
export const EMPTY_GRID_STRING: GridString = '.'.repeat(81);

export const emptyGrid = (): Grid => new Uint8Array(81);
