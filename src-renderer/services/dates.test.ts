import { expect, it } from 'vitest';
import { dateWords, dayText, monthText } from './dates.ts';

it.each([
  ['2031-04-09', '9 Apr 2031', 'Wednesday 9 April', 'April 2031'],
  ['2029-01-01', '1 Jan 2029', 'Monday 1 January', 'January 2029'],
  ['2028-12-31', '31 Dec 2028', 'Sunday 31 December', 'December 2028'],
])('words %s', (day, ...words) => {
  expect([dayText(day), dateWords(day), monthText(day.slice(0, 7))]).toEqual(words);
});
