/**
 * The reference that the real solver is checked against. It shares no code with the product, not
 * even the grid vocabulary, so that one mistake cannot hide in both.
 */

const boxOf = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** A digit in a cell meets four needs: the cell's, and its row's, column's and box's for it. */
const NEEDS_MET = Array.from({ length: 729 }, (_, choice) => {
  const cell = Math.floor(choice / 9);
  const houses = [Math.floor(cell / 9), 9 + (cell % 9), 18 + boxOf(cell)];
  return [cell, ...houses.map((house) => 81 + house * 9 + (choice % 9))];
});

const CHOICES_FOR = Array.from({ length: 324 }, (): number[] => []);
NEEDS_MET.forEach((needs, choice) => needs.forEach((need) => CHOICES_FOR[need].push(choice)));

/** How many solutions a grid has, up to the limit. A grid with a repeated digit has none. */
export function countSolutions(grid: ArrayLike<number>, limit = 2): number {
  const met = new Uint8Array(324);
  const isOpen = (choice: number) => NEEDS_MET[choice].every((need) => !met[need]);
  const mark = (choice: number, value: number) => {
    for (const need of NEEDS_MET[choice]) met[need] = value;
  };

  for (let cell = 0; cell < 81; cell++) {
    if (!grid[cell]) continue;
    const choice = cell * 9 + grid[cell] - 1;
    if (!isOpen(choice)) return 0;
    mark(choice, 1);
  }

  let count = 0;
  function search(): void {
    let fewest: number[] | undefined;
    for (let need = 0; need < 324 && !(fewest && fewest.length < 2); need++) {
      if (met[need]) continue;
      const open = CHOICES_FOR[need].filter(isOpen);
      if (!fewest || open.length < fewest.length) fewest = open;
    }
    if (!fewest) count++;
    for (const choice of fewest ?? []) {
      if (count >= limit) return;
      mark(choice, 1);
      search();
      mark(choice, 0);
    }
  }
  search();
  return count;
}

/** Whether a grid is full, breaks no rule and keeps every given. */
export function solves(solution: ArrayLike<number>, givens: ArrayLike<number>): boolean {
  const met = new Uint8Array(324);
  for (let cell = 0; cell < 81; cell++) {
    const digit = solution[cell];
    if (!(digit >= 1 && digit <= 9) || (givens[cell] && givens[cell] !== digit)) return false;
    for (const need of NEEDS_MET[cell * 9 + digit - 1]) if (met[need]++) return false;
  }
  return true;
}
