import type { GameLessons, StuckPoint } from './games.ts';
import {
  isSkill,
  LESSON_IDS,
  MAIN_PATH,
  pathOf,
  techniqueIn,
  type LessonId,
  type Skill,
} from './lessons.ts';
import { isDue, isOver, unstarted, type Progress } from './progress.ts';

export interface StudiedGame extends GameLessons {
  readonly id: number;
  readonly playedAt: number;
}

export const MASTERIES = ['none', 'learning', 'confident', 'mastered'] as const;
type Mastery = (typeof MASTERIES)[number];

interface LessonState extends Progress {
  readonly mastery: Mastery;
}

interface Suggestion extends StuckPoint {
  readonly game: number;
  readonly playedAt: number;
}

/** All that the window shows of the course. */
export interface Course {
  readonly lessons: Readonly<Record<LessonId, LessonState>>;
  readonly isStarted: boolean;
  /** Null when the main path is over. */
  readonly next: LessonId | null;
  /** How many lessons of the main path are over. */
  readonly done: number;
  /** One short review, the longest overdue first. */
  readonly due: readonly Skill[];
  readonly suggestions: readonly Suggestion[];
}

const LONGEST_REVIEW = 5;
const MOST_SUGGESTIONS = 2;
/** Only so many of the latest games suggest lessons, or count against mastery. */
const RECENT_GAMES = 10;

/** The points that each mastery needs. Practice gives 6 at most: the top takes reviews or games. */
const MASTERY_POINTS = [0, 1, 5, 10];
const MOST_PRACTICE_POINTS = 6;

function masteryOf(progress: Progress, games: readonly StudiedGame[]): Mastery {
  if (!isSkill(progress.lesson)) return 'none';
  const technique = techniqueIn(progress.lesson);
  const used = games.filter((game) => game.used.includes(technique)).length;
  const stuck = games
    .slice(0, RECENT_GAMES)
    .filter((game) => game.stuck.some((point) => point.technique === technique)).length;
  const earned = Math.min(progress.found, MOST_PRACTICE_POINTS) + 2 * (progress.reviews + used);
  // Capped first, so that being stuck lately shows however many games came before.
  const points = Math.max(Math.min(earned, 1), Math.min(earned, 12) - 2 * stuck);
  return MASTERIES[MASTERY_POINTS.findLastIndex((least) => points >= least)];
}

/** The first lesson that is not over, from the one last followed. */
function nextLesson(lessons: Course['lessons']): LessonId | null {
  const followedAt = (id: LessonId): number => lessons[id].followedAt ?? -Infinity;
  const onwardFromLatest = (ids: readonly LessonId[]): LessonId[] => {
    const latest = ids.reduce((a, b) => (followedAt(b) > followedAt(a) ? b : a));
    const path = pathOf(latest);
    return path.slice(path.indexOf(latest));
  };
  const order = [...onwardFromLatest(LESSON_IDS), ...onwardFromLatest(MAIN_PATH), ...MAIN_PATH];
  return order.find((id) => !isOver(lessons[id].stage)) ?? null;
}

/** Each recent game's hardest stuck point, until that technique has been found since. */
const suggestionsFrom = (games: readonly StudiedGame[], lessons: Course['lessons']): Suggestion[] =>
  games
    .slice(0, RECENT_GAMES)
    .flatMap(({ id, playedAt, stuck }) =>
      stuck.slice(0, 1).map((point) => ({ ...point, game: id, playedAt })),
    )
    .filter(({ technique, playedAt }) => (lessons[technique].foundAt ?? -Infinity) < playedAt)
    .filter(({ technique }, at, all) => all.findIndex((one) => one.technique === technique) === at)
    .slice(0, MOST_SUGGESTIONS);

/** `games` has the latest first. */
export function courseOf(
  stored: readonly Progress[],
  games: readonly StudiedGame[],
  now: number,
): Course {
  const states = LESSON_IDS.map((id): LessonState => {
    const progress = stored.find(({ lesson }) => lesson === id) ?? unstarted(id);
    return { ...progress, mastery: masteryOf(progress, games) };
  });
  const lessons = Object.fromEntries(states.map((one) => [one.lesson, one])) as Course['lessons'];
  return {
    lessons,
    isStarted: stored.some(({ followedAt }) => followedAt !== null),
    next: nextLesson(lessons),
    done: MAIN_PATH.filter((id) => isOver(lessons[id].stage)).length,
    due: states
      .filter((progress) => isDue(progress, now))
      .sort((a, b) => Number(a.dueAt) - Number(b.dueAt))
      .map(({ lesson }) => lesson)
      .filter(isSkill)
      .slice(0, LONGEST_REVIEW),
    suggestions: suggestionsFrom(games, lessons),
  };
}
