import { ALL_DIGITS, bitOf, countOf, digitsOf } from '../grid/candidates.ts';
import type { Grid } from '../grid/grid.ts';
import { HOUSES, HOUSES_OF } from '../grid/houses.ts';

/** Up to two solutions. A grid with a repeated digit has none. */
export function firstSolutions(givens: Grid): Grid[] {
  const grid = givens.slice();
  const used = new Uint16Array(27);
  const found: Grid[] = [];
  const open = (cell: number): number => {
    const [row, column, box] = HOUSES_OF[cell];
    return grid[cell] ? 0 : ALL_DIGITS & ~(used[row] | used[column] | used[box]);
  };
  const toggle = (cell: number, digit: number): void => {
    for (const house of HOUSES_OF[cell]) used[house] ^= bitOf(digit);
  };
  for (let cell = 0; cell < 81; cell++) {
    if (!grid[cell]) continue;
    if (HOUSES_OF[cell].some((house) => used[house] & bitOf(grid[cell]))) return [];
    toggle(cell, grid[cell]);
  }
  const masks = new Uint16Array(81);
  function search(): void {
    let best: number[][] | undefined;
    for (let cell = 0; cell < 81 && !(best && best.length < 2); cell++) {
      masks[cell] = open(cell);
      if (!grid[cell] && (!best || countOf(masks[cell]) < best.length))
        best = digitsOf(masks[cell]).map((digit) => [cell, digit]);
    }
    if (!best) return void found.push(grid.slice());
    for (let house = 0; house < 27 && best.length > 1; house++) {
      for (const digit of digitsOf(ALL_DIGITS & ~used[house])) {
        const places = HOUSES[house].filter((cell) => masks[cell] & bitOf(digit));
        if (places.length < best.length) best = places.map((cell) => [cell, digit]);
      }
    }
    for (const [cell, digit] of best) {
      if (found.length === 2) return;
      grid[cell] = digit;
      toggle(cell, digit);
      search();
      toggle(cell, digit);
      grid[cell] = 0;
    }
  }
  search();
  return found;
}
