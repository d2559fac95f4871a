import type { Day } from '../../src-shared/game/record.ts';
import type { Month } from '../../src-shared/history/calendar.ts';

// Not Intl: its first use holds up the first screen, and History, while it loads its locale data.
const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

const monthName = (date: Day | Month): string => MONTHS[Number(date.slice(5, 7)) - 1];

/** `9 Apr 2031`. */
export const dayText = (day: Day): string =>
  `${Number(day.slice(8))} ${monthName(day).slice(0, 3)} ${day.slice(0, 4)}`;

export const weekdayOf = (day: Day): string => WEEKDAYS[(new Date(day).getUTCDay() + 6) % 7];

/** `Wednesday 9 April`. */
export const dateWords = (day: Day): string =>
  `${weekdayOf(day)} ${Number(day.slice(8))} ${monthName(day)}`;

/** `April 2031`. */
export const monthText = (month: Month): string => `${monthName(month)} ${month.slice(0, 4)}`;

/** `18:05`. */
export const hourText = (time: number): string => new Date(time).toTimeString().slice(0, 5);
