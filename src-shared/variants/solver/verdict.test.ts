import { describe, expect, it } from 'vitest';
import { layoutOf } from '../../puzzle/layout.ts';
import { createRandom } from '../../random.ts';
import { solutionsUnder } from '../../testing/variant-checker.ts';
import { randomRegions } from '../generator/regions.ts';
import { crowdedBox, partOfSolution, scatteredClues } from '../testing/hostile-grids.ts';
import { solverOf } from './solver.ts';
import { undecidedCells } from '../undecided.ts';
import { verdictOf } from './verdict.ts';

const STATUSES = ['unsolvable', 'unique', 'multiple'];

const solutionsIn = (verdict) => verdict.solutions ?? (verdict.solution ? [verdict.solution] : []);

function expectTrueVerdict(rules, grid) {
  const verdict = verdictOf(layoutOf(rules), grid);
  expect(verdict.status).toBe(STATUSES[solutionsUnder(rules, grid).length]);
  const solutions = solutionsIn(verdict);
  for (const solution of solutions) {
    expect(solutionsUnder(rules, solution)).toEqual([[...solution]]);
    expect(grid.every((digit, cell) => !digit || digit === solution[cell])).toBe(true);
  }
  expect(new Set(solutions.map(String)).size).toBe(solutions.length);
  return verdict.status;
}

describe('verdicts', () => {
  it.each([
    [{ size: 4 }, 5],
    [{ size: 6, diagonals: true }, 7],
    [{ size: 8, windows: true }, 18],
    [{ size: 9, diagonals: true }, 19],
    [{ size: 9, windows: true }, 17],
    [{ size: 9, windows: true, diagonals: true }, 14],
    [{ size: 12 }, 60],
  ])('agree with the reference under %j', (rules, clues) => {
    const random = createRandom(clues);
    const seen = new Set();
    for (let nth = 0; nth < 40; nth++) {
      const count = clues + Math.floor((nth * clues) / 60);
      seen.add(
        expectTrueVerdict(rules, partOfSolution(layoutOf(rules), count, nth % 2 === 0, random)),
      );
    }
    expect([...seen].sort()).toEqual(STATUSES.toSorted());
  });

  it('agree with the reference on jigsaws, whose regions may allow no solution', () => {
    const random = createRandom('jigsaws');
    const seen = new Set();
    for (let nth = 0; nth < 80; nth++) {
      const size = 4 + (nth % 4);
      const rules = { size, regions: randomRegions(size, 20, random), diagonals: nth % 5 === 0 };
      seen.add(expectTrueVerdict(rules, scatteredClues(layoutOf(rules), size, random)));
    }
    expect(seen.size).toBe(3);
  });

  it('name a repeat on a diagonal', () => {
    const grid = new Uint8Array(81).with(0, 5).with(80, 5);
    expect(verdictOf(layoutOf({ size: 9, diagonals: true }), grid)).toEqual({
      status: 'conflict',
      cells: [0, 80],
    });
  });

  it('do not depend on what was solved before', () => {
    const layout = layoutOf({ size: 16, windows: true });
    const random = createRandom('again');
    const [one, other] = [10, 30].map((count) => scatteredClues(layout, count, random));
    const first = verdictOf(layout, one);
    verdictOf(layout, other);
    expect(verdictOf(layout, one)).toEqual(first);
  });
});

describe('the solver', () => {
  it('finds every solution once, across learning and restarts', () => {
    const rules = { size: 6, diagonals: true };
    const grid = new Uint8Array(36).with(0, 1).with(1, 2);
    const found = solverOf(layoutOf(rules)).solve(grid, Infinity);
    expect(found.length).toBeGreaterThan(200);
    expect(found.map(String).sort()).toEqual(
      solutionsUnder(rules, grid, Infinity).map(String).sort(),
    );
  });

  it.each([5, 8, 12])('soon sees that %i digits do not fit four cells', (digits) => {
    const solver = solverOf(layoutOf({ size: 16 }));
    expect(solver.solve(crowdedBox(digits), 1, { budget: 1000 })).toEqual([]);
  });

  it('gives no answer, rather than a wrong one, when its budget runs out', () => {
    const solver = solverOf(layoutOf({ size: 16 }));
    expect(solver.solve(new Uint8Array(256), 1, { budget: 5 })).toBeUndefined();
  });
});

it('undecided cells are those in which any two solutions differ', () => {
  const rules = { size: 6, diagonals: true };
  const layout = layoutOf(rules);
  const grid = partOfSolution(layout, 6, false, createRandom(1));
  const all = solutionsUnder(rules, grid, Infinity);
  const differing = layout.cells.filter((cell) => all.some((one) => one[cell] !== all[0][cell]));
  expect(differing).not.toEqual([]);
  expect(undecidedCells(layout, grid, Uint8Array.from(all[0]))).toEqual(differing);
});
