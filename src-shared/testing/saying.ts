import { expect } from 'vitest';
import { errorText, t } from '../text/index.ts';

/** Matches an error or a `Message` by the words that a person would read. */
export const saying = (words: string | RegExp) =>
  expect.toSatisfy((actual) => {
    const text = actual instanceof Error ? errorText(actual) : t(actual);
    return typeof words === 'string' ? text.includes(words) : words.test(text);
  }, `saying ${words}`);
