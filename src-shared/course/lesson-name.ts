import { t } from '../text/index.ts';
import { isSkill, type LessonId } from './lessons.ts';

export const lessonName = (lesson: LessonId): string =>
  isSkill(lesson) && lesson !== 'scanning'
    ? t(`technique.${lesson}`)
    : t(`course.lesson.${lesson}`);
