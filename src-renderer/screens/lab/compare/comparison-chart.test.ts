import { expect, it } from 'vitest';
import { unstarted } from '../../../../src-shared/lab/compare.ts';
import { comparisonChart } from './comparison-chart.ts';

const ended = { ...unstarted({ puzzle: '', algorithm: 'backtracking', runs: 4 }), cancelled: 0 };

it('draws the mean of all runs for an algorithm that was cut off, so that it does not look best', () => {
  const atLeast = { nodes: 741_000, backtracks: 0, ms: 0 };
  const weak = {
    ...ended,
    name: 'Weak',
    solved: 1,
    cutOff: 3,
    nodes: { mean: 90, sd: 0 },
    atLeast,
  };
  const sound = { ...ended, name: 'Sound', solved: 4, nodes: { mean: 1000, sd: 900 } };
  const { bars } = comparisonChart([weak, sound], 'nodes');
  expect(bars[0]).toMatchObject({ text: '≥\u00a0741,000', style: 'open' });
  expect(bars[0].length).toBeGreaterThan(bars[1].length);
  expect(bars[1].whisker).toMatchObject({ low: expect.closeTo(2 / 6), offScale: false });
});

it('keeps the lower whisker when the deviation exceeds the mean', () => {
  const wide = { ...ended, name: 'Wide', solved: 4, nodes: { mean: 100, sd: 300 } };
  expect(comparisonChart([wide], 'nodes').bars[0].whisker).toMatchObject({
    low: 0,
    offScale: true,
  });
});
