import type { Day } from '../game/record.ts';

/** A month, as `2031-04`. */
export type Month = string;

export const monthOf = (day: Day): Month => day.slice(0, 7);

/** In UTC, where every day is as long as the next. */
function dateIn(month: Month, date: number, monthsLater = 0): Date {
  const [year, number] = month.split('-').map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsLater, date));
}

export const monthAfter = (month: Month, count: number): Month =>
  monthOf(dateIn(month, 1, count).toISOString());

/** Six weeks from a Monday, so that every month is as tall. Other months' days are null. */
export function weeksOf(month: Month): (Day | null)[][] {
  const firstMonday = 1 - ((dateIn(month, 1).getUTCDay() + 6) % 7);
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = dateIn(month, firstMonday + week * 7 + weekday)
        .toISOString()
        .slice(0, 10);
      return monthOf(day) === month ? day : null;
    }),
  );
}
