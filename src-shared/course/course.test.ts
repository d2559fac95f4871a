import { expect, test } from 'vitest';
import { ALL_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { courseOf } from './course.ts';
import { LESSON_IDS, lessonsThrough } from './lessons.ts';
import { progressAfter, unstarted } from './progress.ts';

const DAY = 86_400_000;
const after = (progress, types, day = 0) =>
  types.reduce((before, type) => progressAfter(before, { type }, day * DAY), progress);
const learnt = after(unstarted('pointing'), ['read', 'found', 'found', 'found']);
const game = (id, used, stuck = []) => ({ id, playedAt: id * DAY, used, stuck });
const STALL = { technique: 'pointing', frame: 7, reason: 'stall' };

test('every technique has one lesson', () => {
  const taught = LESSON_IDS.filter((id) => ALL_TECHNIQUE_IDS.includes(id));
  expect(taught.toSorted()).toEqual(ALL_TECHNIQUE_IDS.toSorted());
});

test('a lesson goes to practice, then to its puzzle, and is never taken back', () => {
  expect(after(unstarted('pointing'), ['read', 'found', 'missed', 'found']).stage).toBe('practice');
  expect(after(learnt, ['opened', 'read']).stage).toBe('puzzle');
  expect(after(learnt, ['finished', 'read', 'found', 'skipped']).stage).toBe('done');
  expect(after(unstarted('rules'), ['read']).stage).toBe('done');
});

test('the course continues from the lesson last followed, and past those that are skipped', () => {
  const nextOf = (...stored) => courseOf(stored, [], 0).next;
  const skipped = lessonsThrough('notes').map((id) => after(unstarted(id), ['skipped']));
  const fish = after(unstarted('x-wing'), ['finished'], 1);
  expect(courseOf([], [], 0)).toMatchObject({ next: 'rules', isStarted: false, done: 0 });
  expect(nextOf(...skipped)).toBe('naked-pair');
  expect(nextOf(...skipped, fish)).toBe('swordfish');
  expect(nextOf(fish, after(unstarted('aic'), ['found'], 2))).toBe('swordfish');
  expect(nextOf(fish, after(unstarted('law-of-leftovers'), ['finished'], 2))).toBe('swordfish');
  expect(nextOf(...LESSON_IDS.map((id) => after(unstarted(id), ['finished'])))).toBeNull();
});

test('what was learnt comes back after three days, then a week; or the next day if missed', () => {
  const isDueOn = (progress, day) => courseOf([progress], [], day * DAY).due.length > 0;
  const firstDue = (progress) =>
    Array.from({ length: 30 }).findIndex((_, day) => isDueOn(progress, day));
  expect(firstDue(learnt)).toBe(3);
  expect(firstDue(after(learnt, ['found', 'missed'], 1))).toBe(3);
  expect(firstDue(after(learnt, ['found'], 3))).toBe(10);
  expect(firstDue(after(learnt, ['missed'], 3))).toBe(4);
});

test('mastery grows from practice and games, and falls with being stuck', () => {
  const masteryOf = (stored, games) => courseOf(stored, games, 0).lessons.pointing.mastery;
  const drilled = after(learnt, Array(50).fill('found'));
  const won = [2, 1].map((id) => game(id, ['pointing']));
  expect(masteryOf([], [])).toBe('none');
  expect(masteryOf([], won)).toBe('learning');
  expect(masteryOf([drilled], [])).toBe('confident');
  expect(masteryOf([drilled], won)).toBe('mastered');
  expect(masteryOf([drilled], [game(3, [], [STALL]), ...won])).toBe('confident');
});

test('the latest stuck point is suggested once, until the technique has been found since', () => {
  const games = [game(2, [], [STALL]), game(1, [], [STALL])];
  expect(courseOf([learnt], games, 0).suggestions).toMatchObject([{ ...STALL, game: 2 }]);
  expect(courseOf([after(learnt, ['found'], 3)], games, 0).suggestions).toEqual([]);
});
