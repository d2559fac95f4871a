// Slips of a whole row. Each loses a row's clues, which only the paper can give back.
import type { Grid } from '../../../puzzle/grid.ts';
import { HOUSES } from '../../houses.ts';
import { solutionCount } from '../kernel.ts';
import { RATES } from './chances.ts';
import type { Repair } from './repair.ts';

const ROWS = HOUSES.slice(0, 9);
const LAST = 8;

/** With more, the typing is simply unfinished. */
const MOST_EMPTY_ROWS = 3;

function* trials(grid: Grid): Generator<Repair> {
  const isEmpty = (row: number): boolean => ROWS[row].every((cell) => !grid[cell]);
  const isRepeat = (row: number): boolean =>
    row > 0 && ROWS[row].every((cell) => grid[cell] === grid[cell - 9]);
  if (ROWS.filter((_, row) => isEmpty(row)).length > MOST_EMPTY_ROWS) return;

  for (const [row, compare] of ROWS.entries()) {
    const start = row * 9;
    const repair = (kind: `${'skipped' | 'extra' | 'empty'}-row`, meant: Grid): Repair => {
      const lost = kind === 'extra-row' ? LAST : row;
      // A few puzzles have an empty row, so any of the empty ones may be the lost one.
      const others = ROWS.filter(
        (cells, other) => other !== lost && cells.every((cell) => !meant[cell]),
      );
      const retype = [ROWS[lost], ...others].flat();
      return { slip: { kind, row }, meant, compare, retype, chance: RATES[kind] };
    };
    if (isEmpty(row)) yield repair('empty-row', grid);
    if (row < LAST && isEmpty(LAST)) {
      const lowered = grid.slice().copyWithin(start + 9, start);
      yield repair('skipped-row', lowered.fill(0, start, start + 9));
    }
    if (isEmpty(row) ? row < LAST : isRepeat(row)) {
      const raised = grid.slice().copyWithin(start, start + 9);
      yield repair('extra-row', raised.fill(0, LAST * 9));
    }
  }
}

export const shiftedRows = (grid: Grid): Repair[] =>
  [...trials(grid)].filter(({ meant }) => solutionCount(meant) > 0);
