import { expect, it } from 'vitest';
import { frameOf } from './frame.ts';
import { advance, startSearch } from './run.ts';
import { SAMPLES } from './samples.ts';
import { searchTreeOf, type TreeRow } from './search-tree.ts';
import { COMPLETE, runFor, setupOf } from './testing/runs.ts';
import { Timeline } from './timeline.ts';

const plain = setupOf(SAMPLES.firstSteps.puzzle, 'backtracking');
const SIGNS = { taken: '*', failed: 'x', untried: '' };
const written = (row: TreeRow) =>
  'forced' in row
    ? `${row.forced} forced`
    : row.branches.map(({ digit, state }) => digit + SIGNS[state]).join(' ');
const rowsAt = (step: number) => searchTreeOf(frameOf(runFor(step, plain)), 99).rows.map(written);

it('shows what is on the board, what has failed and what is still to try', () => {
  expect(rowsAt(0)).toEqual(['1 3']);
  expect(rowsAt(1)[0]).toBe('1* 3');
  // At step 12 no digit fits in the next cell, and at 13 the 8 before it is taken back.
  expect(rowsAt(12).at(-1)).toBe('');
  expect(rowsAt(12).at(-2)).toContain('8*');
  expect(rowsAt(13).at(-1)).toContain('8x');
});

it.each(COMPLETE)('of %s accounts for every depth, with one branch taken at each', (algorithm) => {
  const search = startSearch(
    setupOf(SAMPLES.mustGuess.puzzle, algorithm, { order: 'random', budget: 200 }),
  );
  let folded = 0;
  while (search.progress.status === 'running') {
    const frame = frameOf(search);
    const { rows, hidden } = searchTreeOf(frame, 6);
    const taken = rows.map((row) =>
      'forced' in row ? row.forced : row.branches.filter(({ state }) => state === 'taken').length,
    );
    expect(rows.length).toBeLessThanOrEqual(6);
    expect(taken.at(-1)).toBe(0);
    expect(taken.reduce((sum, count) => sum + count, hidden)).toBe(frame.metric);
    for (const row of rows.filter((one) => 'branches' in one)) {
      expect(written(row)).toMatch(/^(\dx ?)*(\d\* ?)?(\d ?)*$/);
    }
    folded += rows.filter((row) => 'forced' in row).length;
    advance(search, 1);
  }
  expect(folded).toBeGreaterThan(0);
});

it('finds the next backtrack, or else the end', () => {
  const timeline = new Timeline(plain);
  timeline.explore(Infinity);
  const steps = [...Array(226).keys()].filter(
    (step) => timeline.seek(step).move.kind === 'take-back',
  );
  expect(steps).toHaveLength(91);
  expect([0, ...steps].map((step) => timeline.nextBacktrack(step))).toEqual([...steps, 225]);
});
