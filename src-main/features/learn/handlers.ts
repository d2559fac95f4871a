import { randomUUID } from 'node:crypto';
import { isSkill, type Skill } from '../../../src-shared/course/lessons.ts';
import type { learnMethods, LessonPuzzle } from '../../../src-shared/ipc/learn.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import type { Hint } from '../../../src-shared/puzzle/hint.ts';
import type { ServicesWith } from '../../services/services.ts';
import { readRecord } from '../../store/game-rows.ts';
import { gameToReview } from '../history/queries.ts';
import { MadeAhead } from './made-ahead.ts';
import { StoredCourse } from './stored-course.ts';
import type * as tasks from './tasks.ts';

/** About as long as a learner looks at one position. */
const IDLE_MS = 60_000;

const fresh = (skill: Skill): { skill: Skill; seed: string } => ({ skill, seed: randomUUID() });

export function learnHandlers(
  services: ServicesWith<typeof tasks>,
): HandlersOf<typeof learnMethods> {
  const { store, workers, logError } = services;
  // Each of these can take seconds, and must hold up neither the others nor a hint or a check.
  const explaining = workers.background();
  const studying = workers.background();
  const puzzling = workers.background();
  const practising = workers.background({ idleMs: IDLE_MS });
  const hintingKillers = workers.background({ idleMs: Infinity, retry: true });
  let hinted = { puzzle: '', work: new AbortController() };

  const exercises = new MadeAhead((skill, signal) =>
    practising.run('exercise', fresh(skill), { signal }),
  );
  const puzzles = new MadeAhead((skill, signal) =>
    puzzling.run('puzzle', fresh(skill), { signal }),
  );
  const course = new StoredCourse({
    store,
    study: (game) => studying.run('studyGame', game),
    logError,
    now: () => Date.now(),
  });

  /** The hardest Killers take seconds, which neither other work nor the next puzzle may wait for. */
  function killerHint(board: BoardText): Promise<Hint> {
    const puzzle = JSON.stringify([board.rules, board.givens]);
    if (puzzle !== hinted.puzzle) {
      hinted.work.abort();
      hinted = { puzzle, work: new AbortController() };
    }
    return hintingKillers.run('hint', board, { signal: hinted.work.signal });
  }

  function puzzleInProgress(skill: Skill): LessonPuzzle | undefined {
    const { game } = course.read().lessons[skill];
    const record = game === null ? undefined : store.read((db) => readRecord(db, game));
    if (record?.status !== 'playing') return undefined;
    const { id, rules, givens, digits } = record;
    return { game: id, board: { rules, givens, digits } };
  }

  return {
    'learn.hint': (board) =>
      board.rules?.cages ? killerHint(board) : workers.warm.run('hint', board),
    'learn.walkthrough': (board) => {
      explaining.stop();
      return explaining.run('walkthrough', board);
    },
    'learn.exercise': (skill) => {
      const exercise = exercises.take(skill);
      void exercises.prepare(skill);
      return exercise;
    },
    'learn.example': (skill) => {
      const example = practising.run('example', fresh(skill));
      void exercises.prepare(skill);
      return example;
    },
    'learn.puzzle': async (skill) =>
      puzzleInProgress(skill) ?? { board: await puzzles.take(skill) },
    'learn.course': () => course.read(),
    'learn.studyGames': () => course.studyLatestGames().then(() => course.read()),
    'learn.record': ({ lessons, event }) => {
      course.record(lessons, event);
      const skill = lessons.find(isSkill);
      if (skill && event.type === 'read') void puzzles.prepare(skill);
      return course.read();
    },
    'learn.stuckPoints': async (game) => (await course.studyGame(game)).stuck,
    'learn.retry': ({ game, frame }) =>
      practising.run('retry', { game: store.read((db) => gameToReview(db, game)), frame }),
  };
}
