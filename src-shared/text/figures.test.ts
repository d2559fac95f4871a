import { afterEach, expect, test } from 'vitest';
import { computingTimeText, ratingText } from './figures.ts';
import { followLanguage } from './index.ts';
import { loadLanguage } from './load-language.ts';

async function use(id) {
  const language = await loadLanguage(id);
  followLanguage(() => language);
}

afterEach(() => use('en'));

test.each([
  ['en', '4.0 | 0.01 ms | 2.3 ms | 48 ms | 3.5 s'],
  ['de', '4,0 | 0,01 ms | 2,3 ms | 48 ms | 3,5 s'],
  ['ja', '4.0 | 0.01ミリ秒 | 2.3ミリ秒 | 48ミリ秒 | 3.5秒'],
])('ratings and times in %s', async (id, expected) => {
  await use(id);
  const times = [0.001, 2.34, 48.2, 3540].map(computingTimeText);
  expect([ratingText(4), ...times].join(' | ')).toBe(expected);
});
