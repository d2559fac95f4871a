import { expect, test } from 'vitest';
import { pagesOf } from './pages.ts';

const textsOf = (sentences, room) =>
  pagesOf(sentences, (lines) => lines.map(({ text }) => text).join('').length <= room).map(
    ({ lines }) => lines.map(({ text }) => text),
  );

test('sentences share a page while they fit, but a link has its own', () => {
  const sentences = [{ text: 'a.' }, { text: 'b.' }, { text: 'c.', marks: {} }, { text: 'd.' }];
  expect(textsOf(sentences, 99)).toEqual([['a.', 'b.'], ['c.'], ['d.']]);
  expect(textsOf(sentences, 3)).toEqual([['a.'], ['b.'], ['c.'], ['d.']]);
});

test('a sentence too long for a page loses no word', () => {
  expect(textsOf([{ text: 'one two three four.' }], 8)).toEqual([
    ['one two'],
    ['three'],
    ['four.'],
  ]);
  expect(textsOf([{ text: 'one two' }], 0)).toEqual([['one'], ['two']]);
});

test('a language without spaces is cut at its punctuation', () => {
  expect(textsOf([{ text: '一二、三、四五六。' }], 5)).toEqual([['一二、三、'], ['四五六。']]);
});

test('a sum can break between its terms, but not around its result', () => {
  expect(textsOf([{ text: 'To 8 + 16 + 24 = 48.' }], 0).flat()).toEqual([
    'To',
    '8',
    '+',
    '16 + 24 = 48.'.replaceAll(' ', '\u00a0'),
  ]);
});
