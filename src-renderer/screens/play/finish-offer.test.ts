import { expect, it } from 'vitest';
import { helpIn } from '../../../src-shared/game/actions.ts';
import { gameOf, isSolved } from '../../../src-shared/game/game.ts';
import { enter, play } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { finishOffer } from './finish-offer.ts';

function withBlanks(left: number, sample = SAMPLES.hard) {
  const blanks = [...sample.givens].flatMap((given, cell) => (given === '.' ? cell : []));
  const moves = blanks.slice(left).map((cell) => enter(cell, Number(sample.solution[cell])));
  return { ...play(moves, gameOf(sample)), givens: sample.givens };
}

const offerIn = (game, help = []) => finishOffer(game.layout, { ...game, help, replay: false });

it('waits for the last cells while a best time is at stake, and then is no help', () => {
  expect([13, 12].map((left) => offerIn(withBlanks(left)))).toEqual([undefined, 'last-cells']);
  const finish = { type: 'finish', early: false };
  expect(helpIn(finish)).toBeUndefined();
  expect(isSolved(play([finish], withBlanks(12)))).toBe(true);
  expect(() => play([finish], withBlanks(13))).toThrow(saying('cannot be finished'));
});

it('comes as soon as singles will do, once a harder puzzle has no best time to lose', () => {
  expect(offerIn(withBlanks(25), ['hint'])).toBe('early');
  expect(helpIn({ type: 'finish', early: true })).toBe('reveal');
  expect(offerIn(withBlanks(81), ['hint'])).toBeUndefined();
  expect(offerIn(withBlanks(25, SAMPLES.easy), ['hint'])).toBeUndefined();
});

it('does not come with a wrong digit on the board', () => {
  const astray = play([enter(79, 9)], withBlanks(5));
  expect(() => play([{ type: 'finish', early: true }], astray)).toThrow();
  expect(offerIn(astray)).toBeUndefined();
});
