import type { Database } from 'better-sqlite3';
import type { StudiedGame } from '../../../src-shared/course/course.ts';
import type { GameLessons } from '../../../src-shared/course/games.ts';
import type { LessonId } from '../../../src-shared/course/lessons.ts';
import type { Progress } from '../../../src-shared/course/progress.ts';
import type { GameRecord } from '../../../src-shared/game/record.ts';

/** Older games say little about how somebody plays now. */
const STUDIED_GAMES = 100;

const LATEST_FINISHED = `(SELECT id, played_at FROM games WHERE status <> 'playing'
  ORDER BY played_at DESC LIMIT ${STUDIED_GAMES})`;

export const readProgress = (db: Database): Progress[] =>
  db
    .prepare<[], Progress>(
      `SELECT lesson, stage, found, reviews, due_at AS dueAt, followed_at AS followedAt,
         found_at AS foundAt, game_id AS game FROM lesson_progress`,
    )
    .all();

export function writeProgress(db: Database, progress: Progress): void {
  db.prepare(
    `REPLACE INTO lesson_progress
     VALUES (@lesson, @stage, @found, @reviews, @dueAt, @followedAt, @foundAt, @game)`,
  ).run(progress);
}

/** Lessons that do not know yet that their whole puzzle has been won. */
export const newlyWon = (db: Database): { lesson: LessonId; playedAt: number }[] =>
  db
    .prepare<[], { lesson: LessonId; playedAt: number }>(
      `SELECT lesson, played_at AS playedAt FROM lesson_progress JOIN games ON id = game_id
       WHERE status = 'won' AND stage <> 'done'`,
    )
    .all();

export const unstudiedGames = (db: Database): number[] =>
  db
    .prepare<[], number>(
      `SELECT id FROM ${LATEST_FINISHED} WHERE id NOT IN (SELECT game_id FROM studied_games)`,
    )
    .pluck()
    .all();

/** Latest first. */
export const readStudiedGames = (db: Database): StudiedGame[] =>
  db
    .prepare<[], { id: number; playedAt: number; used: string; stuck: string }>(
      `SELECT id, played_at AS playedAt, used, stuck
       FROM ${LATEST_FINISHED} JOIN studied_games ON id = game_id ORDER BY played_at DESC`,
    )
    .all()
    .map((row) => ({ ...row, used: JSON.parse(row.used), stuck: JSON.parse(row.stuck) }));

/** Writes nothing if the game was deleted, or a backup restored, while it was being studied. */
export function writeStudiedGame(db: Database, game: GameRecord, lessons: GameLessons): void {
  db.prepare(
    'REPLACE INTO studied_games SELECT id, ?, ? FROM games WHERE id = ? AND played_at = ?',
  ).run(JSON.stringify(lessons.used), JSON.stringify(lessons.stuck), game.id, game.playedAt);
}
