import type { Day } from '../../src-shared/game/record.ts';
import type { Month } from '../../src-shared/history/calendar.ts';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric' });

const noonOf = (day: Day): Date => new Date(`${day}T12:00`);

/** `9 Apr 2031`. */
export const dayText = (day: Day): string => DAY.format(noonOf(day));

/** `April 2031`. */
export const monthText = (month: Month): string => MONTH.format(noonOf(`${month}-01`));

/** `18:05`. */
export const hourText = (time: number): string => new Date(time).toTimeString().slice(0, 5);
