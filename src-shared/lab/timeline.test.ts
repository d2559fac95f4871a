import fc from 'fast-check';
import { expect, it } from 'vitest';
import { saying } from '../testing/saying.ts';
import { frameOf } from './frame.ts';
import { ALGORITHM_IDS, ORDERS } from './ids.ts';
import { advance, startSearch } from './run.ts';
import { SAMPLES } from './samples.ts';
import { runFor, setupOf } from './testing/runs.ts';
import { Timeline } from './timeline.ts';

const CRAMPED = { mostCheckpoints: 6, spacing: 3 };

it.each(ALGORITHM_IDS)('seeking to step n of %s equals running n steps', (algorithm) => {
  const seeks = fc.array(fc.nat(700), { minLength: 4 });
  const equal = fc.property(fc.constantFrom(...ORDERS), fc.nat(), seeks, (order, seed, steps) => {
    const setup = setupOf(SAMPLES.mustGuess.puzzle, algorithm, { order, seed, budget: 400 });
    const timeline = new Timeline(setup, CRAMPED);
    for (const step of steps) {
      timeline.explore(step - timeline.soFar.steps);
      expect(timeline.seek(step)).toEqual(frameOf(runFor(step, setup)));
    }
  });
  fc.assert(equal, { seed: 3, numRuns: 15 });
});

it('keeps a bounded number of checkpoints and chart points, however long the run', () => {
  const timeline = new Timeline(setupOf(SAMPLES.trap.puzzle, 'backtracking'), CRAMPED);
  for (let round = 0; round < 50; round++) {
    timeline.explore(4000);
    expect(timeline.checkpointCount).toBeLessThanOrEqual(6);
    expect(timeline.soFar.metric.lows.length).toBeLessThanOrEqual(320);
  }
  expect(timeline.soFar).toMatchObject({ status: 'running', steps: 200_000 });
});

it('charts the true lowest and highest depth of each stretch', () => {
  const setup = setupOf(SAMPLES.lookAhead.puzzle, 'backtracking');
  const search = startSearch(setup);
  const depths = [0];
  while (search.progress.status === 'running') {
    advance(search, 1);
    depths.push(search.progress.metric);
  }
  const timeline = new Timeline(setup);
  timeline.explore(Infinity);
  const { span, lows, highs } = timeline.soFar.metric;
  const stretches = Array.from({ length: Math.ceil(depths.length / span) }, (_, at) =>
    depths.slice(at * span, (at + 1) * span),
  );
  expect(span).toBeGreaterThan(1);
  expect([...lows]).toEqual(stretches.map((stretch) => Math.min(...stretch)));
  expect([...highs]).toEqual(stretches.map((stretch) => Math.max(...stretch)));
});

it('refuses repeated clues', () => {
  expect(() => new Timeline(setupOf('11'.padEnd(81, '.'), 'annealing'))).toThrow(saying('repeat'));
});
