import { expect, it } from 'vitest';
import { raceChart } from './race-chart.ts';

it('puts every racer on one axis, and picks out the winner', () => {
  const { bars, ticks } = raceChart(
    ['A', 'B', 'C'],
    [
      { status: 'running', step: 2000 },
      { status: 'solved', step: 500 },
      { status: 'solved', step: 1000 },
    ],
  );
  expect(ticks.map(({ text }) => text)).toEqual(['0', '500', '1K', '1.5K', '2K']);
  expect(bars.map(({ length, text, style }) => [length, text, style])).toEqual([
    [1, '2,000', 'open'],
    [0.25, '1st · 500', 'winner'],
    [0.5, '2nd · 1,000', undefined],
  ]);
});

it('marks the steps of a racer that was cut off as a lower bound', () => {
  expect(raceChart(['A'], [{ status: 'budget', step: 1981 }]).bars[0].text).toBe('≥\u00a01,981');
});
