import type { Course } from '../../src-shared/course/course.ts';
import type { LessonId } from '../../src-shared/course/lessons.ts';
import { isOver, type LessonEvent } from '../../src-shared/course/progress.ts';
import { call } from '../services/api.ts';
import { go } from '../services/navigation.svelte.ts';

let latest = $state.raw<Course>();

/** As main last gave it, so that a page can be drawn at once. */
export const knownCourse = (): Course | undefined => latest;

export async function loadCourse(): Promise<Course> {
  return (latest = await call('learn.course'));
}

export async function studyGames(): Promise<void> {
  latest = await call('learn.studyGames');
}

export async function record(lessons: LessonId[], event: LessonEvent): Promise<void> {
  latest = await call('learn.record', { lessons, event });
}

export { lessonName } from '../../src-shared/course/lesson-name.ts';

/** Opens a lesson at the part that the learner has reached, or the list if there is no lesson. */
export function follow(lesson: LessonId | null | undefined): void {
  if (!lesson) return go('learn', { page: 'contents' });
  const stage = latest?.lessons[lesson].stage ?? 'lesson';
  go('learn', { page: lesson, part: isOver(stage) ? 'lesson' : stage });
}
