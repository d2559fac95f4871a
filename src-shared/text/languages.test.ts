import { afterEach, describe, expect, test } from 'vitest';
import { english } from './english.ts';
import { dayInWords, followLanguage, listed, numberText, paragraph, series, t } from './index.ts';
import { languageFor, PSEUDO, TRANSLATIONS } from './languages.ts';
import { loadLanguage, loadTranslation } from './load-language.ts';
import { differencesBetween, faultsIn } from './testing/patterns.ts';

afterEach(() => followLanguage(() => english));

async function use(id) {
  const language = await loadLanguage(id);
  followLanguage(() => language);
}

describe.each(Object.keys(TRANSLATIONS))('%s', (id) => {
  test('has every message, and no other', async () => {
    const messages = await loadTranslation(id);
    expect({
      missing: Object.keys(english.messages).filter((key) => !(key in messages)),
      unused: Object.keys(messages).filter((key) => !(key in english.messages)),
    }).toEqual({ missing: [], unused: [] });
  });

  test('is sound, with the values, choices and tags of the English', async () => {
    const messages = await loadTranslation(id);
    const faults = Object.entries(english.messages).flatMap(([key, pattern]) => {
      const found = faultsIn(messages[key] ?? pattern);
      const all = found.length > 0 ? found : differencesBetween(pattern, messages[key] ?? pattern);
      return all.map((fault) => `${key}: ${fault}`);
    });
    expect(faults).toEqual([]);
  });
});

test.each([
  ['{a} and {b}', '{a}', 'values'],
  ['{a}', '{a} {b}', 'values'],
  ['<kbd>H</kbd>', 'H', 'tags'],
  ['{k, select, row {a} other {b}}', '{k, select, zeile {a} other {b}}', 'choices'],
  ['{k, select, row {a} other {b}}', '{k}', 'choices'],
  ['{n, plural, one {# clue} other {# clues}}', '{n, plural, other {ヒント}}', 'shown'],
  ['One.\nTwo.', 'Eins. Zwei.', 'lines'],
])('%j is not matched by %j', (original, translation, what) => {
  expect(differencesBetween(original, translation).join()).toContain(what);
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['', 'sv', 'fr_CA.UTF-8'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-Hant-TW', 'ja'], 'ja'],
  [['en-US', 'de'], 'en'],
  [['C'], 'en'],
])('a person who wants %j gets %s', (wanted, id) => {
  expect(languageFor(wanted)).toBe(id);
});

test('each language has its own numbers, dates, lists and gaps', async () => {
  const sample = () => [
    numberText(12345.5),
    dayInWords('2031-04-09', 'words'),
    listed([1, 2, 3], 'or'),
    paragraph(['A.', false, '', 'B.']),
    series(['a', undefined, 'b']),
  ];
  expect(sample()).toEqual(['12,345.5', 'Wednesday 9 April', '1, 2 or 3', 'A. B.', 'a, b']);
  await use('de');
  expect(sample()).toEqual(['12.345,5', 'Mittwoch, 9. April', '1, 2 oder 3', 'A. B.', 'a, b']);
  await use('ja');
  expect(sample()).toEqual(['12,345.5', '4月9日水曜日', '1、2、または3', 'A.B.', 'a、b']);
});

test('the pseudo-language is a third longer', async () => {
  const ids = Object.keys(english.messages).filter((id) => !/[{<]/.test(english.messages[id]));
  const length = () => ids.map((id) => t(id)).join('').length;
  const before = length();
  await use(PSEUDO);
  expect(length() / before).toBeGreaterThanOrEqual(4 / 3);
  expect(length() / before).toBeLessThan(1.4);
});
