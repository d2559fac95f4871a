import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EMPTY_GRID_STRING } from '../classic/grid.ts';
import { verdictOf } from '../classic/solver/verdict.ts';
import { filledCount, gridOf, gridStringOf, repeatedCells } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { solves } from '../testing/count-solutions.ts';
import { saying } from '../testing/saying.ts';
import { frameOf } from './frame.ts';
import { ALGORITHM_IDS, algorithmNamed, ORDERS } from './ids.ts';
import { advance, cloneOf, refuseRepeats, startSearch } from './run.ts';
import { SAMPLES } from './samples.ts';
import { anyPuzzle, COMPLETE, finished, runFor, setupOf } from './testing/runs.ts';

const { firstSteps, mustGuess, noSolution, shaken } = SAMPLES;
const SOLVED = gridStringOf(finished(firstSteps.puzzle, 'backtracking').grid);

describe.each(COMPLETE)('%s', (algorithm) => {
  it('agrees with the fast solver, in either order', () => {
    const seen = new Set<string>();
    const agrees = fc.property(
      anyPuzzle,
      fc.constantFrom(...ORDERS),
      fc.nat(),
      (puzzle, order, seed) => {
        const givens = gridOf(puzzle);
        const verdict = verdictOf(givens);
        const run = finished(puzzle, algorithm, { order, seed });
        seen.add(verdict.status);
        expect(run.status).toBe(verdict.status === 'unsolvable' ? 'impossible' : 'solved');
        expect(solves(run.grid, givens)).toBe(run.status === 'solved');
        if (verdict.status === 'unique') expect(run.grid).toEqual(verdict.solution);
        expect(run.nodes - run.backtracks).toBe(filledCount(run.grid) - filledCount(givens));
      },
    );
    fc.assert(agrees, { seed: 1, numRuns: 40 });
    expect([...seen].sort()).toEqual(['multiple', 'unique', 'unsolvable']);
  });

  it('places or takes back one digit a step, and never a repeat', () => {
    const search = startSearch(setupOf(mustGuess.puzzle, algorithm, { budget: 300 }));
    const { progress } = search;
    while (progress.status === 'running') {
      const before = progress.grid.slice();
      advance(search, 1);
      const move = search.lastMove();
      if (move.kind !== 'place' && move.kind !== 'take-back') throw new Error(move.kind);
      expect(before[move.cell]).toBe(move.kind === 'place' ? 0 : move.digit);
      expect(gridStringOf(progress.grid)).toBe(
        gridStringOf(before.with(move.cell, move.digit - before[move.cell])),
      );
      expect(repeatedCells(CLASSIC, progress.grid)).toEqual([]);
    }
    expect(progress.steps).toBe(progress.nodes + progress.backtracks);
    expect(progress.tries.reduce((sum, tries) => sum + tries)).toBe(progress.nodes);
  });

  it('proves a grid impossible when its first cell has no candidate', () => {
    const puzzle = '.123456789'.padEnd(81, '.');
    expect(finished(puzzle, algorithm)).toMatchObject({ status: 'impossible', nodes: 0 });
  });

  it('ignores the seed in reading order only', () => {
    const filled = (order: 'reading' | 'random', seed: number) =>
      gridStringOf(finished(EMPTY_GRID_STRING, algorithm, { order, seed, budget: 30 }).grid);
    expect(filled('reading', 1)).toBe(filled('reading', 2));
    expect(filled('random', 1)).toBe(filled('random', 1));
    expect(filled('random', 1)).not.toBe(filled('random', 2));
  });
});

describe.each(ALGORITHM_IDS)('%s', (algorithm) => {
  it('finds a full grid solved with no nodes', () => {
    expect(finished(SOLVED, algorithm)).toMatchObject({ status: 'solved', nodes: 0 });
  });

  it('spends exactly its budget, and may solve on the last node', () => {
    const { nodes } = finished(shaken.puzzle, algorithm);
    expect(finished(shaken.puzzle, algorithm, { budget: nodes }).status).toBe('solved');
    const short = finished(shaken.puzzle, algorithm, { budget: nodes - 1 });
    expect(short).toMatchObject({ status: 'budget', nodes: nodes - 1 });
  });

  it('is not disturbed by its clone, which goes on the same way', () => {
    const setup = setupOf(mustGuess.puzzle, algorithm, { order: 'random' });
    const original = runFor(20, setup);
    const clone = cloneOf(original);
    for (const search of [clone, original]) {
      advance(search, 200);
      expect(frameOf(search)).toEqual(frameOf(runFor(220, setup)));
    }
  });
});

describe('annealing', () => {
  it.each([1, 2, 3])('solves a hard puzzle from seed %i', (seed) => {
    const { grid } = finished(mustGuess.puzzle, 'annealing', { seed });
    expect(solves(grid, gridOf(mustGuess.puzzle))).toBe(true);
  });

  it('never calls a puzzle impossible, and reheats when stuck', () => {
    const search = startSearch(setupOf(noSolution.puzzle, 'annealing', { budget: 10_000 }));
    let reheats = 0;
    while (search.progress.status === 'running') {
      advance(search, 1);
      const move = search.lastMove();
      if (move.kind === 'swap' && move.reheated) reheats++;
    }
    expect(search.progress.status).toBe('budget');
    expect(reheats).toBe(3);
  });
});

it('refuses repeated clues, and names them', () => {
  expect(() => refuseRepeats('11'.padEnd(81, '.'))).toThrow(saying('r1c1 and r1c2'));
});

it('knows the algorithms by id and by alias', () => {
  const names = ['b', 'BTFC', ' btfch', 'annealing', 'constructor'];
  const ids = ['backtracking', 'forward-checking', 'heuristics', 'annealing', undefined];
  expect(names.map(algorithmNamed)).toEqual(ids);
});
