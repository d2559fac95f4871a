import { expect, test } from 'vitest';
import { brightened } from './exposure.ts';

test.each([
  ['grey paper turns white, and ink stays dark', [116, 20], [232, 40]],
  ['a screenshot is left alone', [255, 0], [255, 0]],
  ['a dark page is not washed out', [30, 20], [60, 40]],
])('%s', (_, [paper, ink], expected) => {
  const greys = [ink, ...Array(99).fill(paper)];
  const data = Uint8ClampedArray.from(greys.flatMap((grey) => [grey, grey, grey, 255]));
  const after = brightened({ width: 10, height: 10, data }).data;
  expect([after[4], after[0]]).toEqual(expected);
  expect(data[4]).toBe(paper);
});
