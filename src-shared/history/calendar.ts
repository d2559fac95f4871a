/// <reference lib="esnext.intl" />
import type { Day } from '../game/record.ts';

/** A month, as `2031-04`. */
export type Month = string;

export const monthOf = (day: Day): Month => day.slice(0, 7);

/** In UTC, where every day is as long as the next. */
function dateIn(month: Month, date: number, monthsLater = 0): Date {
  const [year, number] = month.split('-').map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsLater, date));
}

const dayIn = (month: Month, date: number): Day => dateIn(month, date).toISOString().slice(0, 10);

export const monthAfter = (month: Month, count: number): Month =>
  monthOf(dateIn(month, 1, count).toISOString());

/** From 1 for Monday to 7 for Sunday, as `Intl` counts. */
export type Weekday = number;

/** In the language's region, or in the person's own if the system speaks the same language. */
export function firstWeekday(locale: string, preferred: readonly string[]): Weekday {
  const { language } = new Intl.Locale(locale);
  const own = preferred.find((tag) => tag.startsWith(`${language}-`));
  return new Intl.Locale(own ?? locale).getWeekInfo().firstDay;
}

/** Seven days whose names head a calendar. January 2024 began on a Monday. */
export const weekFrom = (first: Weekday): Day[] =>
  Array.from({ length: 7 }, (_, index) => dayIn('2024-01', first + index));

/** Six weeks, so that every month is as tall. Other months' days are null. */
export function weeksOf(month: Month, first: Weekday): (Day | null)[][] {
  const start = 1 - ((dateIn(month, 1).getUTCDay() + 7 - first) % 7);
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const day = dayIn(month, start + week * 7 + weekday);
      return monthOf(day) === month ? day : null;
    }),
  );
}
