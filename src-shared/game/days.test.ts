import { describe, expect, it } from 'vitest';
import { dayAfter, dayOf, isDay, longestStreakOf, streakOf } from './days.ts';

describe('days', () => {
  it('turn at local midnight', () => {
    expect(dayOf(new Date(2031, 11, 31, 23, 59).getTime())).toBe('2031-12-31');
    expect(dayOf(new Date(2032, 0, 1, 0, 0).getTime())).toBe('2032-01-01');
    expect(dayAfter('2032-02-28')).toBe('2032-02-29');
  });

  it('keep a streak until a whole day is missed', () => {
    const done = new Set(['2032-02-26', '2032-02-28', '2032-02-29', '2032-03-01']);
    expect(streakOf(done, '2032-03-01')).toBe(3);
    expect(streakOf(done, '2032-03-02')).toBe(3);
    expect(streakOf(done, '2032-03-03')).toBe(0);
    expect([longestStreakOf(done), longestStreakOf(new Set())]).toEqual([3, 0]);
  });

  it('are only those of the calendar', () => {
    const texts = ['2032-02-29', '2031-02-29', '2031-13-01', '2031-4-9', ''];
    expect(texts.filter(isDay)).toEqual(['2032-02-29']);
  });
});
