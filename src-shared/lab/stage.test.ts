import { expect, it } from 'vitest';
import { SAMPLES } from './samples.ts';
import { Stage } from './stage.ts';
import { setupOf } from './testing/runs.ts';

it('explores a slice at a time, and holds a finished runner at its last step', () => {
  let time = 0;
  const { puzzle } = SAMPLES.chooseWell;
  const stage = new Stage(
    [setupOf(puzzle, 'backtracking'), setupOf(puzzle, 'humanised')],
    () => time++,
  );

  let showing = stage.show(Infinity);
  expect(showing).toMatchObject({ complete: false, step: showing.reach });
  expect(showing.runs.map(({ frame }) => frame.status)).toEqual(['running', 'solved']);

  while (!showing.complete) showing = stage.show(Infinity);
  expect(showing.runs.map(({ frame }) => frame.nodes)).toEqual([81_281, 54]);
  expect(stage.show(20).runs.map(({ frame }) => frame.step)).toEqual([20, 20]);
  expect(stage.show(100).runs.map(({ frame }) => frame.step)).toEqual([100, 54]);
});
