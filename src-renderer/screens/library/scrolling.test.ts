import { expect, test } from 'vitest';
import { contentHeight, rowsInView, scrollToShow } from './scrolling.ts';

test.each([3, 100_000, 2_000_000])('any of %i rows can be scrolled wholly into view', (count) => {
  const size = { count, rowHeight: 48, viewHeight: 500 };
  expect(contentHeight(size)).toBeLessThan(2 ** 24);
  for (const row of [0, 1, Math.floor(count / 2), count - 1]) {
    const scrollTop = scrollToShow(size, 0, row);
    const { first, last, top } = rowsInView(size, scrollTop);
    const onScreen = top + (row - first) * 48 - scrollTop;
    expect(row >= first && row < last && last - first < 30).toBe(true);
    expect(onScreen).toBeGreaterThan(-0.01);
    expect(onScreen + 48).toBeLessThan(500.01);
  }
});

test('a row that is in view already moves nothing', () => {
  expect(scrollToShow({ count: 100, rowHeight: 48, viewHeight: 500 }, 480, 12)).toBe(480);
});
