import type { Day } from '../../src-shared/game/record.ts';
import type { Month } from '../../src-shared/history/calendar.ts';
import { dayInWords } from '../../src-shared/text/index.ts';

/** Any week will do for naming the days. */
export const WEEK_FROM_MONDAY: readonly Day[] = [1, 2, 3, 4, 5, 6, 7].map(
  (day) => `2024-01-0${day}`,
);

/** `9 Apr 2031`. */
export const dayText = (day: Day): string => dayInWords(day, 'date');

/** `Wednesday 9 April`. */
export const dateWords = (day: Day): string => dayInWords(day, 'words');

/** `April 2031`. */
export const monthText = (month: Month): string => dayInWords(`${month}-01`, 'month');

/** `18:05`. */
export const hourText = (time: number): string => new Date(time).toTimeString().slice(0, 5);
