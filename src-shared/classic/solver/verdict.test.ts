import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridOf, gridStringOf, repeatedCells, type Grid } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { createRandom } from '../../random.ts';
import { countSolutions, solves } from '../../testing/count-solutions.ts';
import { baitedGrid, trappedGrid } from '../../testing/hostile-grids.ts';
import { IMPROPER, SAMPLES } from '../../testing/samples.ts';
import { generate } from '../generator/generate.ts';
import { emptyGrid } from '../grid.ts';
import { firstSolutions } from './kernel.ts';
import { solveMany, STATUSES, verdictOf } from './verdict.ts';

const edit = fc.record({ cell: fc.nat(80), digit: fc.nat(9) });

/** Minimal puzzles with a few cells overwritten or blanked: these earn all four verdicts. */
const nearPuzzles = fc
  .tuple(fc.nat(), fc.array(edit, { maxLength: 2 }), fc.array(fc.nat(80), { maxLength: 6 }))
  .map(([seed, edits, blanks]) => {
    const { givens } = generate({ level: 'any', seed });
    for (const cell of blanks) givens[cell] = 0;
    for (const { cell, digit } of edits) givens[cell] = digit;
    return givens;
  });

/** Digits strewn at random, but for those that would repeat. */
const strewnGrids = fc.array(edit, { maxLength: 60, size: 'max' }).map((edits) => {
  const grid = emptyGrid();
  for (const { cell, digit } of edits) {
    grid[cell] = digit;
    if (repeatedCells(CLASSIC, grid).length > 0) grid[cell] = 0;
  }
  return grid;
});

function expectRightVerdict(grid: Grid) {
  const before = gridStringOf(grid);
  const verdict = verdictOf(grid);
  const none = repeatedCells(CLASSIC, grid).length > 0 ? 'conflict' : 'unsolvable';
  expect(verdict.status).toBe([none, 'unique', 'multiple'][countSolutions(grid)]);
  if (verdict.status === 'unique') expect(solves(verdict.solution, grid)).toBe(true);
  if (verdict.status === 'multiple') {
    expect(verdict.solutions.every((solution) => solves(solution, grid))).toBe(true);
    expect(verdict.solutions[0]).not.toEqual(verdict.solutions[1]);
  }
  expect(gridStringOf(grid)).toBe(before);
}

describe('verdictOf', () => {
  it.each(Object.entries(SAMPLES))('solves the %s sample', (_, { givens, solution }) => {
    expect(verdictOf(gridOf(givens))).toEqual({ status: 'unique', solution: gridOf(solution) });
  });

  it.each(Object.entries(IMPROPER))('finds a grid %s', (status, line) => {
    expect(verdictOf(gridOf(line)).status).toBe(status);
  });

  it('calls a full valid grid unique, and the empty grid multiple', () => {
    expect(verdictOf(gridOf(SAMPLES.easy.solution)).status).toBe('unique');
    expect(verdictOf(emptyGrid()).status).toBe('multiple');
  });

  it('names both cells of a repeat, wherever the two stand', () => {
    for (let first = 0; first < 81; first++) {
      for (let second = first + 1; second < 81; second++) {
        const grid = emptyGrid();
        grid[first] = grid[second] = 1 + ((first + second) % 9);
        const cells = repeatedCells(CLASSIC, grid);
        expect(verdictOf(grid)).toMatchObject(
          cells.length > 0
            ? { status: 'conflict', cells: [first, second] }
            : { status: 'multiple' },
        );
      }
    }
  });

  it('agrees with the plain reference near proper puzzles', () => {
    fc.assert(fc.property(nearPuzzles, expectRightVerdict), { seed: 1, numRuns: 600 });
  });

  it('agrees with the plain reference on strewn digits', () => {
    fc.assert(fc.property(strewnGrids, expectRightVerdict), { seed: 2, numRuns: 300 });
  });

  it('refutes sparse grids that hide a contradiction', () => {
    const random = createRandom('traps');
    for (let run = 0; run < 300; run++) {
      expect(verdictOf(trappedGrid(random)).status).toBe('unsolvable');
    }
  });

  it('finds two solutions where a bad guess leads into such a contradiction', () => {
    const random = createRandom('bait');
    for (let run = 0; run < 3000; run++) {
      const grid = baitedGrid(random);
      const found = firstSolutions(grid).filter((solution) => solves(solution, grid));
      expect(new Set(found.map(gridStringOf)).size).toBe(2);
    }
  });

  it('keeps a solution when another grid is solved', () => {
    const verdict = verdictOf(gridOf(SAMPLES.easy.givens));
    verdictOf(gridOf(SAMPLES.hard.givens));
    expect(verdict).toEqual({ status: 'unique', solution: gridOf(SAMPLES.easy.solution) });
  });
});

describe('solveMany', () => {
  it('gives what verdictOf gives, over several batches', () => {
    const grids = fc.sample(nearPuzzles, { seed: 3, numRuns: 700 });
    const { statuses, solutions } = solveMany(Uint8Array.from(grids.flatMap((grid) => [...grid])));
    expect(new Set(statuses).size).toBe(4);
    grids.forEach((grid, nth) => {
      const verdict = verdictOf(grid);
      expect(STATUSES[statuses[nth]]).toBe(verdict.status);
      expect(gridStringOf(solutions.subarray(nth * 81, (nth + 1) * 81))).toBe(
        gridStringOf(verdict.status === 'unique' ? verdict.solution : emptyGrid()),
      );
    });
  });

  it('packs the same solutions as lines of text', () => {
    const grids = Array.from({ length: 300 }, (_, nth) =>
      generate({ level: 'any', seed: `${nth}` }),
    );
    const { solutions } = solveMany(
      Uint8Array.from(grids.flatMap(({ givens }) => [...givens])),
      'lines',
    );
    expect(String.fromCharCode(...solutions)).toBe(
      grids.map(({ solution }) => `${gridStringOf(solution)}\n`).join(''),
    );
  });

  it('takes no grids at all', () => {
    expect(solveMany(new Uint8Array(0)).statuses).toHaveLength(0);
  });
});
