import * as v from 'valibot';
import type { Course } from '../course/course.ts';
import type { Exercise } from '../course/exercise.ts';
import type { StuckPoint } from '../course/games.ts';
import { isSkill, LESSON_IDS } from '../course/lessons.ts';
import type { LessonEvent } from '../course/progress.ts';
import type { BoardText } from '../puzzle/board-text.ts';
import type { Explanation, Rating } from '../puzzle/engine.ts';
import type { Hint } from '../puzzle/hint.ts';
import { boardText } from './board-text.ts';
import { nothing, rowId, takes, wholeNumber } from './method.ts';

export type Walkthrough = Explanation & Rating;

/** A lesson's whole puzzle: a new one, or the game of it that is in progress. */
export interface LessonPuzzle {
  readonly board: BoardText;
  readonly game?: number;
}

const skill = v.picklist(LESSON_IDS.filter(isSkill));
const lessons = v.pipe(v.array(v.picklist(LESSON_IDS)), v.maxLength(LESSON_IDS.length));
const event: v.GenericSchema<LessonEvent> = v.variant('type', [
  v.strictObject({
    type: v.picklist(['opened', 'read', 'found', 'missed', 'finished', 'skipped']),
  }),
  v.strictObject({ type: v.literal('playing'), game: rowId }),
]);

export const learnMethods = {
  /** Its notes are those that claim to hold their cell's answer. */
  'learn.hint': takes(boardText).gives<Hint>(),
  'learn.walkthrough': takes(boardText).gives<Walkthrough>(),
  'learn.exercise': takes(skill).gives<Exercise>(),
  /** An exercise that matches the words of its lesson. */
  'learn.example': takes(skill).gives<Exercise>(),
  'learn.puzzle': takes(skill).gives<LessonPuzzle>(),
  /** At once, with the games that have been studied so far. */
  'learn.course': takes(nothing).gives<Course>(),
  /** The same, once the latest games have been studied too. */
  'learn.studyGames': takes(nothing).gives<Course>(),
  'learn.record': takes(v.strictObject({ lessons, event })).gives<Course>(),
  'learn.stuckPoints': takes(rowId).gives<readonly StuckPoint[]>(),
  /** A finished game's position after so many moves. */
  'learn.retry': takes(
    v.strictObject({ game: rowId, frame: wholeNumber(0, 1e9) }),
  ).gives<Exercise>(),
};
