import type { Day } from './record.ts';

const DAY_MS = 86_400_000;

/** The date on the player's own calendar at a wall-clock time. */
export function dayOf(time: number): Day {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

/** Counted in UTC, where every day is as long as the next. */
const shifted = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

const dayBefore = (day: Day): Day => shifted(day, -1);
export const dayAfter = (day: Day): Day => shifted(day, 1);

/** How many days in a row are done. Today does not break a streak until it is over. */
export function streakOf(done: ReadonlySet<Day>, today: Day): number {
  let streak = 0;
  for (let day = done.has(today) ? today : dayBefore(today); done.has(day); day = dayBefore(day)) {
    streak++;
  }
  return streak;
}

export function longestStreakOf(done: ReadonlySet<Day>): number {
  const lastDays = [...done].filter((day) => !done.has(dayAfter(day)));
  return Math.max(0, ...lastDays.map((day) => streakOf(done, day)));
}

/** The seven days that end with this one. */
export const weekUpTo = (day: Day): Day[] =>
  Array.from({ length: 7 }, (_, index) => shifted(day, index - 6));

/** Whether the text names a day that the calendar has. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && shifted(text, 0) === text;

export const msUntilMidnight = (time: number): number =>
  new Date(time).setHours(24, 0, 0, 0) - time;
