import { describe, expect, it } from 'vitest';
import { engineFor } from '../../engines.ts';
import { gridStringOf } from '../../puzzle/grid.ts';
import type { Rules } from '../../puzzle/rules.ts';
import { createRandom } from '../../random.ts';
import { solutionsUnder } from '../../testing/variant-checker.ts';
import { crowdedBox } from '../testing/hostile-grids.ts';
import { randomCages } from '../testing/random-cages.ts';
import { killerSolverFor } from './solver.ts';

const LIMIT = 40;

const KINDS: [string, Rules, number][] = [
  ['4×4', { size: 4 }, 120],
  ['4×4 jigsaw', { size: 4, regions: '1112132233324444' }, 40],
  ['6×6', { size: 6 }, 60],
  ['6×6 X', { size: 6, diagonals: true }, 30],
  ['9×9', { size: 9 }, 16],
  ['Windoku', { size: 9, windows: true }, 8],
];

it.each(KINDS)('finds the same solutions as the checker: %s', (name, rules, count) => {
  const random = createRandom(name);
  const counts = new Set<number>();
  for (let nth = 0; nth < count; nth++) {
    const made = randomCages(rules, rules.size === 9 ? 4 : rules.size, random);
    const cages = made.cages
      .filter(() => nth % 2 === 0 || random.below(5) > 0)
      .map((cage, at) => ({ ...cage, sum: cage.sum + (nth % 3 === 0 ? ([1, -1][at] ?? 0) : 0) }));
    const grid = made.solution.map((digit) => (random.below(15) === 0 ? digit : 0));
    const expected = solutionsUnder({ ...rules, cages }, grid, LIMIT).map(gridStringOf);
    const found = killerSolverFor(rules).solve(cages, grid, LIMIT) ?? [];
    expect(new Set(found.map(gridStringOf)).size).toBe(expected.length);
    if (expected.length < LIMIT) expect(found.map(gridStringOf).sort()).toEqual(expected.sort());
    counts.add(Math.min(2, found.length));
  }
  expect(counts.size).toBeGreaterThan(1);
});

describe('a search that is long enough to restart', () => {
  const rules = { size: 9 };
  const solver = killerSolverFor(rules);
  const empty = new Uint8Array(81);
  const guessesFor = (search: () => unknown): number => {
    const before = solver.work;
    search();
    return solver.work - before - 1;
  };

  it('finds each solution once, as short searches of each part do', () => {
    const random = createRandom('restarts');
    let long = 0;
    for (let nth = 0; nth < 40; nth++) {
      const cages = randomCages(rules, 6, random).cages;
      const loose = cages.filter(({ cells }) => cells.length > 1);
      const all = (grid: Uint8Array): string[] =>
        (solver.solve(loose, grid, 64) ?? []).map(gridStringOf);
      const whole = all(empty);
      if (whole.length === 64 || guessesFor(() => all(empty)) < 150) continue;
      long++;
      const parts = [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((digit) => all(empty.with(40, digit)));
      expect(whole.sort()).toEqual(parts.sort());
    }
    expect(long).toBeGreaterThan(2);
  });

  it('stops at its budget, and is the same each time', () => {
    const cages = [{ sum: 20, cells: [0, 1, 2, 3] }];
    const first = solver.solve(cages, empty, 2);
    expect(
      guessesFor(() => expect(solver.solve(cages, empty, 2, { budget: 5 })).toBeUndefined()),
    ).toBe(5);
    expect(solver.solve(cages, empty, 2)).toEqual(first);
  });
});

describe('verdicts', () => {
  const statusOf = (rules: Rules, grid: Uint8Array = new Uint8Array(rules.size ** 2)): string =>
    engineFor(rules).verdictOf(grid).status;
  const diagonal = Array.from({ length: 16 }, (_, row) => 17 * row);

  it.each([12, 16])('solves size %i', (size) => {
    const { cages } = randomCages({ size }, 3, createRandom(size));
    const [solution] = killerSolverFor({ size }).solve(cages, new Uint8Array(size ** 2), 1) ?? [];
    expect(solutionsUnder({ size, cages }, solution)).toHaveLength(1);
  });

  it('takes a cage for every cell of the largest grid', () => {
    const { solution } = randomCages({ size: 16 }, 2, createRandom(1));
    const cages = Array.from(solution, (sum, cell) => ({ sum, cells: [cell] }));
    expect(engineFor({ size: 16, cages }).verdictOf(new Uint8Array(256))).toEqual({
      status: 'unique',
      solution,
    });
  });

  it('settles one huge cage, and clues that contradict each other beside a cage', () => {
    expect(statusOf({ size: 16, cages: [{ sum: 136, cells: diagonal }] })).toBe('multiple');
    expect(statusOf({ size: 16, cages: [{ sum: 9, cells: [254, 255] }] }, crowdedBox(12))).toBe(
      'unsolvable',
    );
  });

  it('marks a digit that repeats in a cage', () => {
    const engine = engineFor({ size: 9, cages: [{ sum: 15, cells: [2, 3, 12] }] });
    const grid = new Uint8Array(81).with(2, 5).with(12, 5);
    expect(engine.verdictOf(grid)).toEqual({ status: 'conflict', cells: [2, 12] });
  });

  it('finds no solution for a full grid that misses a sum', () => {
    const { solution } = randomCages({ size: 9 }, 2, createRandom(2));
    const cages = [{ sum: (solution[0] % 9) + 1, cells: [0] }];
    expect(statusOf({ size: 9, cages }, solution)).toBe('unsolvable');
  });
});
