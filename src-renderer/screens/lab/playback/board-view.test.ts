import { expect, it } from 'vitest';
import { sees } from '../../../../src-shared/classic/houses.ts';
import { frameOf } from '../../../../src-shared/lab/frame.ts';
import type { AlgorithmId } from '../../../../src-shared/lab/ids.ts';
import { SAMPLES } from '../../../../src-shared/lab/samples.ts';
import { runFor, setupOf } from '../../../../src-shared/lab/testing/runs.ts';
import { hasDigit } from '../../../../src-shared/puzzle/candidates.ts';
import { boardViewOf } from './board-view.ts';

function sceneAt(step: number, algorithm: AlgorithmId, heat = false) {
  const setup = setupOf(SAMPLES.firstSteps.puzzle, algorithm);
  return boardViewOf(setup, frameOf(runFor(step, setup)), { move: true, candidates: true, heat });
}

it('marks just the candidates that a digit crosses off', () => {
  const [before, after] = [0, 1].map((step) => sceneAt(step, 'forward-checking'));
  const { digit } = after.cells[0];
  const lost = before.cells.flatMap(({ candidates = 0 }, cell) =>
    sees(0, cell) && hasDigit(candidates, digit) ? [{ cell, digit, tone: 'remove' }] : [],
  );
  expect(lost).not.toEqual([]);
  expect(after.marks?.candidates).toEqual(lost);
  for (const { cell } of lost) expect(hasDigit(after.cells[cell].candidates!, digit)).toBe(false);
});

it('shows no candidates to plain backtracking, and never updates the improved one’s lists', () => {
  expect(sceneAt(3, 'backtracking').cells.filter((cell) => cell.candidates)).toEqual([]);
  const lists = sceneAt(0, 'improved').cells;
  for (const [cell, { digit, candidates }] of sceneAt(20, 'improved').cells.entries()) {
    if (!digit) expect(candidates).toBe(lists[cell].candidates);
  }
});

it('gives the most tried cell the full heat, and a clue none', () => {
  const { cells } = sceneAt(200, 'backtracking', true);
  expect(Math.max(...cells.map(({ heat = 0 }) => heat))).toBe(1);
  expect(cells.filter(({ style, heat }) => style === 'given' && heat)).toEqual([]);
});

it('keeps a run with no backtracks cool', () => {
  const { cells } = sceneAt(200, 'humanised', true);
  expect(Math.max(...cells.map(({ heat = 0 }) => heat))).toBe(1 / 8);
});
