import { TECHNIQUES } from '../puzzle/techniques.ts';
import { isSkill, techniqueIn, type LessonId, type Skill } from './lessons.ts';

/** The parts of a lesson, in order. */
export const PARTS = ['lesson', 'practice', 'puzzle'] as const;
export type Part = (typeof PARTS)[number];

/** The part that the learner has reached, or how the lesson ended. `skipped`: by placement. */
export const STAGES = [...PARTS, 'done', 'skipped'] as const;
type Stage = (typeof STAGES)[number];

/** What is stored of one lesson. Times are milliseconds since 1970. */
export interface Progress {
  readonly lesson: LessonId;
  readonly stage: Stage;
  /** Positions found at the first try, with no help. */
  readonly found: number;
  /** Reviews passed in a row. */
  readonly reviews: number;
  /** When it comes back for review. Null until it has been learnt. */
  readonly dueAt: number | null;
  /** When it was last followed as part of the course, which continues from the latest. */
  readonly followedAt: number | null;
  /** When a position was last found. */
  readonly foundAt: number | null;
  /** The game of its whole puzzle, until that is won. */
  readonly game: number | null;
}

export type LessonEvent =
  | { readonly type: 'opened' | 'read' | 'found' | 'missed' | 'finished' | 'skipped' }
  | { readonly type: 'playing'; readonly game: number };

const DAY_MS = 86_400_000;

/** The days until the next review, by how many have been passed. The last goes on repeating. */
const REVIEW_AFTER_DAYS = [3, 7, 21, 60, 180];

export const unstarted = (lesson: LessonId): Progress => ({
  lesson,
  stage: 'lesson',
  found: 0,
  reviews: 0,
  dueAt: null,
  followedAt: null,
  foundAt: null,
  game: null,
});

/** How many positions to find before the whole puzzle. One chain is as much work as three pairs. */
export const goalOf = (skill: Skill): number =>
  TECHNIQUES[techniqueIn(skill)].level === 'evil' ? 2 : 3;

export const isOver = (stage: Stage): stage is Exclude<Stage, Part> =>
  stage === 'done' || stage === 'skipped';

export const isDue = ({ dueAt }: Progress, now: number): boolean => dueAt !== null && dueAt <= now;

const nextReview = (reviews: number, now: number): number =>
  now + DAY_MS * REVIEW_AFTER_DAYS[Math.min(reviews, REVIEW_AFTER_DAYS.length - 1)];

/** Reading a lesson again never takes progress back. */
function reaching(progress: Progress, stage: Stage): Progress {
  const isFurther = STAGES.indexOf(stage) > STAGES.indexOf(progress.stage);
  return stage === 'done' || (isFurther && !isOver(progress.stage))
    ? { ...progress, stage }
    : progress;
}

function afterFinding(before: Progress, now: number): Progress {
  const progress = { ...before, found: before.found + 1, foundAt: now };
  if (isDue(before, now)) {
    const reviews = before.reviews + 1;
    return { ...progress, reviews, dueAt: nextReview(reviews, now) };
  }
  if (!isSkill(progress.lesson) || progress.found < goalOf(progress.lesson)) return progress;
  return { ...reaching(progress, 'puzzle'), dueAt: progress.dueAt ?? nextReview(0, now) };
}

export function progressAfter(before: Progress, event: LessonEvent, now: number): Progress {
  const followed = isOver(before.stage) ? before : { ...before, followedAt: now };
  switch (event.type) {
    case 'opened':
      return followed;
    case 'read':
      return reaching(followed, isSkill(before.lesson) ? 'practice' : 'done');
    case 'found':
      return afterFinding(before, now);
    case 'missed':
      return isDue(before, now) ? { ...before, reviews: 0, dueAt: now + DAY_MS } : before;
    case 'playing':
      return { ...reaching(followed, 'puzzle'), game: event.game };
    case 'finished':
      return { ...reaching(followed, 'done'), dueAt: before.dueAt ?? nextReview(0, now) };
    case 'skipped':
      return reaching(followed, 'skipped');
  }
}
