import type { Day } from '../../src-shared/game/record.ts';
import type { Month } from '../../src-shared/history/calendar.ts';
import { dayInWords } from '../../src-shared/text/index.ts';

/** `9 Apr 2031`. */
export const dayText = (day: Day): string => dayInWords(day, 'date');

/** `Wednesday 9 April`. */
export const dateWords = (day: Day): string => dayInWords(day, 'words');

/** `April 2031`. */
export const monthText = (month: Month): string => dayInWords(`${month}-01`, 'month');

/** `18:05`. */
export const hourText = (time: number): string => new Date(time).toTimeString().slice(0, 5);
