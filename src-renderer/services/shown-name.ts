import { lessonName } from '../../src-shared/course/lesson-name.ts';
import { isLessonId } from '../../src-shared/course/lessons.ts';
import { COLLECTION_NAMES, LESSON_TITLE, PUZZLE_OF_FILE } from '../../src-shared/stored-names.ts';
import { t } from '../../src-shared/text/index.ts';

const COLLECTIONS = Object.keys(COLLECTION_NAMES) as (keyof typeof COLLECTION_NAMES)[];

/** The `(2)` of a name that was taken, and a puzzle's number in its collection. */
const NUMBERS = /( \(\d+\))?( \d+)?$/;

const PICKED = new RegExp(`^(.+)${PUZZLE_OF_FILE}(\\d+)$`);

/** A stored name or title: in the language in use if Nonet gave it, and otherwise as it is. */
export function shownName(stored: string): string {
  const lesson = stored.slice(LESSON_TITLE.length);
  if (stored.startsWith(LESSON_TITLE) && isLessonId(lesson))
    return t('course.puzzle.gameTitle', { lesson: lessonName(lesson) });
  const [, file, number] = PICKED.exec(stored) ?? [];
  if (file) return t('filePicker.puzzleOf', { name: shownName(file), number });
  const name = stored.replace(NUMBERS, '');
  const collection = COLLECTIONS.find((key) => COLLECTION_NAMES[key] === name);
  return collection ? t(`library.${collection}`) + stored.slice(name.length) : stored;
}
