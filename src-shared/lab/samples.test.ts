import { expect, it } from 'vitest';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { countSolutions } from '../testing/count-solutions.ts';
import { t } from '../text/index.ts';
import { SAMPLES } from './samples.ts';
import { COMPLETE, finished } from './testing/runs.ts';

const grouped = (count: number) => count.toLocaleString('en-GB');

it.each(Object.entries(SAMPLES))('%s has the solutions that it should', (id, { puzzle }) => {
  expect(countSolutions(gridOf(puzzle))).toBe(id === 'noSolution' ? 0 : 1);
});

it.each([
  ['sureThings', 'backtracking'],
  ['lookAhead', 'backtracking'],
  ['chooseWell', 'forward-checking'],
] as const)('%s states its true saving over %s', (id, plainer) => {
  const { puzzle, algorithm, lesson } = SAMPLES[id];
  const [before, after] = [plainer, algorithm].map((each) => grouped(finished(puzzle, each).nodes));
  expect(t(lesson)).toContain(`cuts ${before} nodes to ${after}.`);
});

it('needs guesses where the lessons say so', () => {
  const { noGuessing, mustGuess } = SAMPLES;
  expect(finished(noGuessing.puzzle, 'humanised').backtracks).toBe(0);
  expect(t(noGuessing.lesson)).toContain(
    grouped(finished(noGuessing.puzzle, 'backtracking').backtracks),
  );
  expect(finished(mustGuess.puzzle, 'dancing-links').backtracks).toBeGreaterThan(0);
});

it('traps reading-order backtracking, unless it is turned round', () => {
  const { trap, trapTurned } = SAMPLES;
  expect(gridStringOf(finished(trap.puzzle, 'humanised').grid)).toMatch(/^987654321/);
  const { grid, status } = finished(trap.puzzle, 'backtracking', { budget: 2_000_000 });
  expect([status, grid[0]]).toEqual(['budget', 1]);
  expect(t(trapTurned.lesson)).toContain(
    `${finished(trapTurned.puzzle, 'backtracking').nodes} nodes`,
  );
});

it.each(COMPLETE)('lets %s prove that one has no solution', (algorithm) => {
  expect(finished(SAMPLES.noSolution.puzzle, algorithm).status).toBe('impossible');
});
