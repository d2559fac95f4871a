import { expect, test } from 'vitest';
import { usesOf } from '../../../src-shared/logic/explain.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import { gridOf } from '../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { judge } from './judge.ts';

const { givens, solution } = SAMPLES.hard;
const position = candidateGridOf(CLASSIC, gridOf(givens), { unique: true });

function exerciseIn(technique) {
  const uses = usesOf(CLASSIC, position, technique);
  return { rules: CLASSIC.rules, givens, solution, position, step: uses[0], uses };
}

test('any use of the technique counts, not only the one that was meant', () => {
  const exercise = exerciseIn('hidden-single');
  const other = exercise.uses.at(-1);
  expect(other).not.toBe(exercise.step);
  expect(judge(exercise, other.placements[0])).toHaveProperty('found');
});

test.each([
  ['hidden-single', 0, 4, 'already filled'],
  ['hidden-single', 1, 4, 'already ruled out of row 1, column 2'],
  ['hidden-single', 1, 6, 'is not a 6'],
  ['pointing', 1, 1, 'may well be a 1'],
])('%s: a miss in cell %i with a %i is explained', (technique, cell, digit, words) => {
  expect(judge(exerciseIn(technique), { cell, digit }).remark).toContain(words);
});
