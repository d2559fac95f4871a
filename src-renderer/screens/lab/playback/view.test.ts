import { expect, it } from 'vitest';
import { RunGroup } from '../../../../src-shared/lab/run-group.ts';
import { SAMPLES } from '../../../../src-shared/lab/samples.ts';
import { setupOf } from '../../../../src-shared/lab/testing/runs.ts';
import { nextView, type View } from './view.ts';

const setups = (['backtracking', 'improved', 'humanised'] as const).map((algorithm) =>
  setupOf(SAMPLES.firstSteps.puzzle, algorithm),
);
const group = new RunGroup(setups, () => 0);
const viewAt = (step: number): View => ({ ...group.seek(step), setups, answer: null });
const stepsOf = ({ runs }: View) => runs.map(({ frame }) => frame.step);

it('shows every board at the same step, except at high speed', () => {
  expect(stepsOf(nextView(viewAt(0), viewAt(20), 1, false))).toEqual([20, 20, 20]);
  expect(stepsOf(nextView(viewAt(0), viewAt(20), 1, true))).toEqual([0, 20, 0]);
});

it('shows a finish at once, so that places are never given out of turn', () => {
  expect(stepsOf(nextView(viewAt(0), viewAt(50), 0, true))).toEqual([50, 0, 43]);
});

it('keeps what has not changed, and nothing of another race', () => {
  const shown = viewAt(20);
  expect(nextView(shown, viewAt(20), 0, false).runs[0].frame).toBe(shown.runs[0].frame);
  const other = { ...viewAt(20), setups: [...setups] };
  expect(nextView(shown, other, 0, false)).toBe(other);
});
