import { expect, it } from 'vitest';
import { RunGroup } from './run-group.ts';
import { SAMPLES } from './samples.ts';
import { setupOf } from './testing/runs.ts';

it('explores a slice at a time, and holds a finished runner at its last step', () => {
  let time = 0;
  const { puzzle } = SAMPLES.chooseWell;
  const group = new RunGroup(
    [setupOf(puzzle, 'backtracking'), setupOf(puzzle, 'humanised')],
    () => time++,
  );

  let snapshot = group.seek(Infinity);
  expect(snapshot).toMatchObject({ complete: false, step: snapshot.lastStep });
  expect(snapshot.runs.map(({ frame }) => frame.status)).toEqual(['running', 'solved']);

  while (!snapshot.complete) snapshot = group.seek(Infinity);
  expect(snapshot.runs.map(({ frame }) => frame.nodes)).toEqual([81_281, 54]);
  expect(group.seek(20).runs.map(({ frame }) => frame.step)).toEqual([20, 20]);
  expect(group.seek(100).runs.map(({ frame }) => frame.step)).toEqual([100, 54]);
});
