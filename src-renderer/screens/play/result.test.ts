import { describe, expect, it } from 'vitest';
import { medianWords, resultOf } from './result.ts';

const WON = {
  rules: { size: 9 },
  status: 'won',
  level: 'hard',
  elapsedMs: 61_000,
  help: [],
  replay: false,
} as const;

describe('the result of a game', () => {
  it.each([
    [{ bestMs: null }, true, 'your first at Hard'],
    [{ bestMs: 90_000 }, true, 'The old one was 1:30'],
    [{ bestMs: 61_000 }, false, 'Your best at Hard is 1:01'],
    [{ bestMs: 90_000, help: ['hint', 'rewind'] }, false, 'You had help (Hint and Rewind)'],
    [{ bestMs: 90_000, replay: true }, false, 'played this puzzle or seen its solution'],
    [{ bestMs: null, status: 'given-up' }, false, 'gave up after 1:01'],
  ] as const)('with %o is a best: %s', (game, isBest, words) => {
    expect(resultOf({ ...WON, ...game }, true)).toMatchObject({
      isBest,
      detail: expect.stringContaining(words),
    });
  });

  it('opened again, does not claim to have beaten a time that may have come later', () => {
    expect(resultOf({ ...WON, bestMs: 90_000 }, false).detail).toBe(
      'This is your best time at Hard.',
    );
    expect(resultOf({ ...WON, bestMs: 50_000 }, false).detail).toBe('Your best at Hard is 0:50.');
  });
});

it.each([
  [90_000, '0:29 faster than your Hard median'],
  [59_900, '0:02 slower than your Hard median'],
  [61_500, 'The same as your Hard median'],
])('a time of 1:01 is set against a median of %i ms', (medianMs, words) => {
  expect(medianWords(WON, medianMs)).toBe(words);
});
