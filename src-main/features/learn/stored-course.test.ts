import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { BLANKS, enter, played, steadily } from '../../../src-shared/history/testing/played.ts';
import { filledCount, gridOf } from '../../../src-shared/puzzle/grid.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { Backups } from '../../store/backups.ts';
import * as copiers from '../../store/copying.ts';
import { databaseIn } from '../../store/files.ts';
import { writeGame } from '../../store/game-rows.ts';
import { pagesOf, spoilPage } from '../../store/testing/contents.ts';
import { temporaryFolder, temporaryStore } from '../../store/testing/temporary.ts';
import { StoredCourse } from './stored-course.ts';
import { retry, studyGame } from './tasks.ts';

function courseIn(store, ...games) {
  for (const { record, moves } of games) store.write((db) => writeGame(db, record, moves));
  const logError = (error) => expect.fail(String(error));
  return new StoredCourse({ store, study: studyGame, logError, now: () => 1e12 });
}

const STALLED = played([
  ...steadily(BLANKS.slice(0, 6)),
  [90, enter(BLANKS[6])],
  ...steadily(BLANKS.slice(7)),
]);

test('a stall suggests its lesson, with that very position to try again', async () => {
  const course = courseIn(temporaryStore(), STALLED);
  expect(course.read().suggestions).toEqual([]);
  await course.studyLatestGames();
  const [{ technique, frame, reason }] = course.read().suggestions;
  expect([frame, reason]).toEqual([6, 'stall']);
  const { position, step } = await retry({ game: STALLED, frame });
  expect(step.technique).toBe(technique);
  expect(filledCount(position.grid)).toBe(filledCount(gridOf(STALLED.record.givens)) + 6);
  expect((await studyGame(STALLED)).used).not.toContain(technique);
  await expect(retry({ game: STALLED, frame: 999 })).rejects.toThrow(saying('no step'));
});

test('a hint is a stuck point too, and only the player’s own wins add to mastery', async () => {
  const hinted = played([[3, { type: 'reveal', cell: BLANKS[0] }], ...steadily(BLANKS.slice(1))]);
  expect((await studyGame(hinted)).stuck).toMatchObject([{ frame: 0, reason: 'hint' }]);
  const usedIn = async (...game) => (await studyGame(played(...game))).used;
  expect(await usedIn(steadily(BLANKS))).toContain('hidden-single');
  expect(await usedIn(steadily(BLANKS.slice(1)))).toEqual([]);
  expect(await usedIn(steadily(BLANKS), { help: ['hint'] })).toEqual([]);
  expect(await usedIn(steadily(BLANKS), { replay: true })).toEqual([]);
});

test('winning a lesson’s puzzle finishes it, and deleting the game does not undo that', () => {
  const store = temporaryStore();
  const course = courseIn(store, played(steadily(BLANKS.slice(1)), { id: 2 }), STALLED);
  course.record(['claiming'], { type: 'playing', game: 2 });
  course.record(['pointing'], { type: 'playing', game: 1 });
  expect(course.read().done).toBe(1);
  store.write((db) => db.exec('DELETE FROM games'));
  expect(course.read().lessons.pointing.stage).toBe('done');
});

async function closedWithProgress() {
  const store = temporaryStore();
  const course = courseIn(store, STALLED);
  course.record(['rules', 'pointing'], { type: 'finished' });
  await course.studyLatestGames();
  const kept = { before: course.read(), pages: pagesOf(store, 'lesson_progress') };
  store.close();
  return { ...kept, folder: store.folder, file: store.file };
}

test('progress on a damaged page comes back from the automatic backup', async () => {
  const { folder, file, pages, before } = await closedWithProgress();
  spoilPage(file, pages[0]);
  const store = temporaryStore(folder);
  expect(courseIn(store).read()).toEqual(before);
  expect(store.status.notice).toEqual(saying('your progress in the course'));
});

test('progress is restored from a backup, unless one of its values is bad', async () => {
  const { file, before } = await closedWithProgress();
  const store = temporaryStore();
  const backups = new Backups(store, copiers);
  for (const [table, column, value] of [
    ['lesson_progress', 'lesson', "lesson || '?'"],
    ['lesson_progress', 'stage', "'half'"],
    ['lesson_progress', 'found', '-1'],
    ['lesson_progress', 'due_at', '9e17'],
    ['studied_games', 'used', `'["guessing"]'`],
    ['studied_games', 'stuck', `'[{"technique":"pointing","reason":"stall"}]'`],
  ]) {
    const edited = databaseIn(temporaryFolder());
    copyFileSync(file, edited);
    new Sqlite(edited).exec(`UPDATE ${table} SET ${column} = ${value}`).close();
    await expect(backups.restoreFrom(edited)).rejects.toThrow(saying(`${table}.${column}`));
  }
  await backups.restoreFrom(file);
  expect(courseIn(store).read()).toEqual(before);
});
