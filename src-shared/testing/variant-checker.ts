/**
 * The reference that the general solver and generator are checked against. It shares no code with
 * the product, not even the houses, so that one mistake cannot hide in both.
 */

interface PlainRules {
  readonly size: number;
  readonly regions?: string;
  readonly diagonals?: boolean;
  readonly windows?: boolean;
}

const BOX_HEIGHTS: Record<number, number> = {
  4: 2,
  6: 2,
  8: 2,
  9: 3,
  10: 2,
  12: 3,
  14: 2,
  15: 3,
  16: 4,
};

/** The names of the houses that a cell is in. */
function housesAt({ size, regions, diagonals, windows }: PlainRules, cell: number): string[] {
  const [row, column] = [Math.floor(cell / size), cell % size];
  const high = BOX_HEIGHTS[size];
  const wide = size / high;
  const box = regions?.[cell] ?? `${Math.floor(row / high)} ${Math.floor(column / wide)}`;
  const names = [`row ${row}`, `column ${column}`, `box ${box}`];
  if (diagonals && row === column) names.push('falling');
  if (diagonals && row + column === size - 1) names.push('rising');
  const [down, across] = [Math.floor(row / (high + 1)), Math.floor(column / (wide + 1))];
  const fits = (down + 1) * (high + 1) < size && (across + 1) * (wide + 1) < size;
  if (windows && fits && row % (high + 1) && column % (wide + 1))
    names.push(`window ${down} ${across}`);
  return names;
}

/** Up to so many solutions, by Algorithm X. A grid with a repeated digit has none. */
export function solutionsUnder(rules: PlainRules, grid: ArrayLike<number>, limit = 2): number[][] {
  const { size } = rules;
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const needsMet = Array.from({ length: size ** 3 }, (_, choice) => {
    const cell = Math.floor(choice / size);
    const inHouses = housesAt(rules, cell).map((house) => `${house} has ${choice % size}`);
    return [`cell ${cell}`, ...inHouses].map(numberOf);
  });
  const choicesFor = Array.from(numbers, (): number[] => []);
  needsMet.forEach((needs, choice) => needs.forEach((need) => choicesFor[need].push(choice)));

  const met = new Int8Array(numbers.size);
  const left = new Int8Array(numbers.size).fill(size);
  const blocks = new Int8Array(needsMet.length);
  const filled = Array.from(grid);
  function mark(choice: number, change: 1 | -1): void {
    filled[Math.floor(choice / size)] = (choice % size) + 1;
    for (const need of needsMet[choice]) {
      met[need] += change;
      for (const rival of choicesFor[need]) {
        blocks[rival] += change;
        if (blocks[rival] === (change > 0 ? 1 : 0))
          for (const other of needsMet[rival]) left[other] -= change;
      }
    }
  }

  for (let cell = 0; cell < grid.length; cell++) {
    if (!grid[cell]) continue;
    if (blocks[cell * size + grid[cell] - 1]) return [];
    mark(cell * size + grid[cell] - 1, 1);
  }
  const solutions: number[][] = [];
  function search(): void {
    let tightest = -1;
    for (let need = 0; need < met.length; need++) {
      if (!met[need] && (tightest < 0 || left[need] < left[tightest])) tightest = need;
    }
    if (tightest < 0) solutions.push([...filled]);
    for (const choice of choicesFor[tightest] ?? []) {
      if (blocks[choice] || solutions.length >= limit) continue;
      mark(choice, 1);
      search();
      mark(choice, -1);
    }
  }
  search();
  return solutions;
}
