/**
 * The reference that the general solver and generator are checked against. It shares no code with
 * the product, not even the houses, so that one mistake cannot hide in both.
 */

interface Cage {
  readonly sum: number;
  readonly cells: readonly number[];
}

interface PlainRules {
  readonly size: number;
  readonly regions?: string;
  readonly diagonals?: boolean;
  readonly windows?: boolean;
  readonly cages?: readonly Cage[];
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

/** Every set of so many different digits, from `least` to `most`, with a sum. */
function setsAddingTo(sum: number, count: number, least: number, most: number): number[][] {
  if (count === 0) return sum === 0 ? [[]] : [];
  if (least > most || sum < least) return [];
  const withLeast = setsAddingTo(sum - least, count - 1, least + 1, most);
  return [
    ...withLeast.map((rest) => [least, ...rest]),
    ...setsAddingTo(sum, count, least + 1, most),
  ];
}

/**
 * The innies of each house and each run of rows or columns, and the outies, make a further cage
 * where they lie in one house. Without these, a Killer with large cages can take minutes.
 */
function impliedCages(rules: PlainRules, cages: readonly Cage[]): Cage[] {
  const { size } = rules;
  const all = Array.from({ length: size ** 2 }, (_, cell) => cell);
  const houses = all.map((cell) => housesAt(rules, cell));
  const areas = [...new Set(houses.flat())].map((name) =>
    all.filter((cell) => houses[cell].includes(name)),
  );
  for (let first = 0; first < size; first++) {
    for (let last = first + 1; last < size; last++) {
      const isIn = (line: number): boolean => line >= first && line <= last;
      areas.push(all.filter((cell) => isIn(Math.floor(cell / size))));
      areas.push(all.filter((cell) => isIn(cell % size)));
    }
  }
  const sumOf = (some: readonly Cage[]): number => some.reduce((total, { sum }) => total + sum, 0);
  const implied = areas.flatMap((area) => {
    const total = (area.length * (size + 1)) / 2;
    const touching = cages.filter(({ cells }) => cells.some((cell) => area.includes(cell)));
    const within = touching.filter(({ cells }) => cells.every((cell) => area.includes(cell)));
    const innies = area.filter((cell) => !within.some(({ cells }) => cells.includes(cell)));
    const covered = touching.flatMap(({ cells }) => cells);
    const outies = covered.filter((cell) => !area.includes(cell));
    const isCovered = area.every((cell) => covered.includes(cell));
    return [
      { sum: total - sumOf(within), cells: innies },
      { sum: sumOf(touching) - total, cells: isCovered ? outies : [] },
    ];
  });
  const shareAHouse = ({ cells }: Cage): boolean =>
    houses[cells[0]].some((name) => cells.every((cell) => houses[cell].includes(name)));
  return implied.filter(({ cells }) => cells.length > 0 && cells.length < size).filter(shareAHouse);
}

/**
 * The needs that each choice meets: first each digit in each cell, then each set of digits for each
 * cage. A cage needs one set, and each digit either in one of its cells or left out of the set.
 */
function choicesUnder(rules: PlainRules, cages: readonly Cage[]): string[][] {
  const { size } = rules;
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  const placings = Array.from({ length: size ** 2 }, (_, cell) => {
    const holding = cages.flatMap(({ cells }, cage) =>
      cells.includes(cell) ? `cage ${cage}` : [],
    );
    const groups = [...housesAt(rules, cell), ...holding];
    return digits.map((digit) => [
      `cell ${cell}`,
      ...groups.map((group) => `${group} has ${digit}`),
    ]);
  });
  const sets = cages.map(({ sum, cells }, cage) =>
    setsAddingTo(sum, cells.length, 1, size).map((set) => [
      `cage ${cage}`,
      ...digits.filter((digit) => !set.includes(digit)).map((digit) => `cage ${cage} has ${digit}`),
    ]),
  );
  return [...placings.flat(), ...sets.flat()];
}

/** Up to so many solutions, by Algorithm X. A grid with a repeated digit has none. */
export function solutionsUnder(rules: PlainRules, grid: ArrayLike<number>, limit = 2): number[][] {
  const { size } = rules;
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const cages = rules.cages ? [...rules.cages, ...impliedCages(rules, rules.cages)] : [];
  // A cage that no set of digits can fill is still a need.
  cages.forEach((_, cage) => numberOf(`cage ${cage}`));
  const needsMet = choicesUnder(rules, cages).map((needs) => needs.map(numberOf));
  const choicesFor = Array.from(numbers, (): number[] => []);
  needsMet.forEach((needs, choice) => needs.forEach((need) => choicesFor[need].push(choice)));

  const met = new Int8Array(numbers.size);
  const left = Int16Array.from(choicesFor, (choices) => choices.length);
  const deadEnds = new Float64Array(numbers.size).fill(1);
  const blocks = new Int8Array(needsMet.length);
  const filled = Array.from(grid);
  function mark(choice: number, change: 1 | -1): void {
    if (choice < size ** 3) filled[Math.floor(choice / size)] = (choice % size) + 1;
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
    let fewest = Infinity;
    for (let need = 0; need < met.length && fewest >= 0; need++) {
      if (met[need]) continue;
      // Needs that have often gone unmet come first, or a Killer takes minutes.
      const choices = left[need] < 2 ? left[need] - 1 : left[need] / deadEnds[need];
      if (choices < fewest) [tightest, fewest] = [need, choices];
    }
    if (tightest < 0) solutions.push([...filled]);
    else if (left[tightest] === 0) deadEnds[tightest]++;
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
