import { courseOf, type Course } from '../../../src-shared/course/course.ts';
import type { GameLessons } from '../../../src-shared/course/games.ts';
import type { LessonId } from '../../../src-shared/course/lessons.ts';
import { progressAfter, unstarted, type LessonEvent } from '../../../src-shared/course/progress.ts';
import type { PlayedGame } from '../../../src-shared/history/review.ts';
import type { Store } from '../../store/store.ts';
import { gameToReview } from '../history/queries.ts';
import {
  newlyWon,
  readProgress,
  readStudiedGames,
  unstudiedGames,
  writeProgress,
  writeStudiedGame,
} from './queries.ts';

interface Options {
  readonly store: Store;
  /** Runs in a worker. */
  readonly study: (game: PlayedGame) => Promise<GameLessons>;
  readonly logError: (error: unknown) => void;
  readonly now: () => number;
}

/** The learner's progress. It reads finished games when asked, so playing one costs it nothing. */
export class StoredCourse {
  readonly #options: Options;
  #studying: Promise<void> | undefined;

  constructor(options: Options) {
    this.#options = options;
  }

  read(): Course {
    const { store, now } = this.#options;
    for (const { lesson, playedAt } of store.read(newlyWon)) {
      this.record([lesson], { type: 'finished' }, playedAt);
    }
    return store.read((db) => courseOf(readProgress(db), readStudiedGames(db), now()));
  }

  record(lessons: readonly LessonId[], event: LessonEvent, at = this.#options.now()): void {
    this.#options.store.write((db) => {
      const stored = readProgress(db);
      for (const id of lessons) {
        const before = stored.find(({ lesson }) => lesson === id) ?? unstarted(id);
        writeProgress(db, progressAfter(before, event, at));
      }
    });
  }

  async studyGame(id: number): Promise<GameLessons> {
    const { store, study } = this.#options;
    const known = store.read(readStudiedGames).find((studied) => studied.id === id);
    if (known) return known;
    const game = store.read((db) => gameToReview(db, id));
    const lessons = await study(game);
    store.write((db) => writeStudiedGame(db, game.record, lessons));
    return lessons;
  }

  studyLatestGames(): Promise<void> {
    return (this.#studying ??= this.#studyEach().finally(() => (this.#studying = undefined)));
  }

  async #studyEach(): Promise<void> {
    const { store, logError } = this.#options;
    for (const id of store.read(unstudiedGames)) {
      // One game that cannot be read must not hide what the others show.
      await this.studyGame(id).catch((error: unknown) => {
        if (store.read(unstudiedGames).includes(id)) logError(error);
      });
    }
  }
}
