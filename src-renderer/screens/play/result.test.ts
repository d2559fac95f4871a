import { describe, expect, it } from 'vitest';
import { resultOf } from './result.ts';

const WON = { status: 'won', level: 'hard', elapsedMs: 61_000, help: [], replay: false } as const;

describe('the result of a game', () => {
  it.each([
    [{ bestMs: null }, true, 'your first at Hard'],
    [{ bestMs: 90_000 }, true, 'It was 1:30'],
    [{ bestMs: 61_000 }, false, 'Your best at Hard is 1:01'],
    [{ bestMs: 90_000, help: ['hint', 'rewind'] }, false, 'With a hint and a rewind'],
    [{ bestMs: 90_000, replay: true }, false, 'met this puzzle before'],
    [{ bestMs: null, status: 'given-up' }, false, 'gave up after 1:01'],
  ] as const)('with %o is a best: %s', (game, isBest, words) => {
    expect(resultOf({ ...WON, ...game })).toMatchObject({
      isBest,
      detail: expect.stringContaining(words),
    });
  });
});
