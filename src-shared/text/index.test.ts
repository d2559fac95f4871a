import { afterEach, expect, test } from 'vitest';
import { Failure, failureDataOf } from '../failure.ts';
import { messages } from './en/index.ts';
import { english, inEnglish } from './english.ts';
import { errorText, followLanguage, t } from './index.ts';
import { message } from './message.ts';

afterEach(() => followLanguage(() => english));

test('a failure that has crossed a thread is worded in the language in use', () => {
  const cause = message('file.cause.diskFull');
  const thrown = new Failure('file', message('file.notSaved', { path: 'a.txt', cause }));
  const { reason } = structuredClone(failureDataOf(thrown));
  expect(JSON.stringify(reason)).not.toContain('could not');

  followLanguage(() => ({
    ...english,
    messages: { ...messages, 'file.notSaved': '{cause}: {path}', 'file.cause.diskFull': 'Voll' },
  }));
  expect(t(reason)).toBe('Voll: a.txt');
  expect(inEnglish(reason)).toBe('a.txt could not be saved: the disk is full.');
});

test('an unexpected error keeps its own text, braces and all', () => {
  expect(errorText(new TypeError('No {x} in <y>'))).toBe('No {x} in <y>');
});

test('a date and time read as the language writes them', () => {
  const madeAt = new Date(2026, 2, 5, 9, 7).getTime();
  expect(t('storage.missingRestored', { madeAt })).toContain('of 5 March 2026 at 09:07 was');
});
