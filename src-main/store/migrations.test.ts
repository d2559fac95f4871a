import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { readLobby } from '../features/play/lobby.ts';
import { bestTime, nextGameId } from '../features/play/queries.ts';
import { Backups } from './backups.ts';
import { assertWhole } from './checks.ts';
import * as copiers from './copying.ts';
import { databaseIn } from './files.ts';
import { FORMAT_1 } from './format-1.ts';
import { readHeader, readImage, withoutWal } from './image.ts';
import { MIGRATIONS, formatOf, migrate } from './migrations.ts';
import { backupBeforeUpgrade } from './rotation.ts';
import { tablesOf } from './schema.ts';
import { remember, remembered } from './testing/contents.ts';
import {
  folderWithFormat,
  keptFile,
  temporaryFolder,
  temporaryStore,
} from './testing/temporary.ts';

const COLUMNS = `id, givens, solution, digits, level, origin, title, daily, status, help, replay,
  elapsed_ms, started_at, played_at, day`;

/** A rebuilding that goes wrong. */
const LOSING_A_GAME = `
  CREATE TABLE new_games ${/CREATE TABLE games (\(.*?\) STRICT);/s.exec(FORMAT_1)[1].replaceAll('= 81', '> 0')};
  INSERT INTO new_games (${COLUMNS}) SELECT ${COLUMNS} FROM games WHERE status != 'won';
  DROP TABLE games;
  ALTER TABLE new_games RENAME TO games;`;

const inMemory = (file) => new Sqlite(withoutWal(readImage(file)));

const gamesIn = (db) =>
  Object.fromEntries(
    ['games', 'moves', 'game_days', 'current_game'].map((table) => [
      table,
      db.prepare(`SELECT ${table === 'games' ? COLUMNS : '*'} FROM ${table}`).all(),
    ]),
  );

const KEPT = gamesIn(inMemory(keptFile(1)));

/** Makes this the Nonet of a format 2 that begins with this step, until the test ends. */
function withFormat2(step) {
  const real = MIGRATIONS[1];
  MIGRATIONS[1] = step + real;
  onTestFinished(() => void (MIGRATIONS[1] = real));
}

function expectRebuilt(db) {
  expect(formatOf(db)).toBe(2);
  expect(gamesIn(db).moves).toHaveLength(53);
  expect(gamesIn(db)).toEqual(KEPT);
  // Foreign keys are on again, and lead to the new table.
  db.exec('SAVEPOINT trial; DELETE FROM games');
  expect(gamesIn(db).moves).toEqual([]);
  db.exec('ROLLBACK TO trial; RELEASE trial');
}

function expectFormat1(file) {
  expect(readHeader(file)).toEqual(readHeader(keptFile(1)));
  expect(gamesIn(inMemory(file))).toEqual(KEPT);
}

test('migrations run in order and once, and one that fails is rolled back', () => {
  const db = new Sqlite(':memory:');
  const steps = ['CREATE TABLE a (n)', 'INSERT INTO a VALUES (1)'];
  expect(() => migrate(db, [...steps, 'DELETE FROM a; nonsense'])).toThrow('syntax');
  expect(formatOf(db)).toBe(2);
  migrate(db, [...steps, 'INSERT INTO a SELECT n + 1 FROM a']);
  expect(db.prepare('SELECT n FROM a').pluck().all()).toEqual([1, 2]);
});

test('a database of the latest format is not backed up on opening', () => {
  const folder = temporaryFolder();
  temporaryStore(folder).close();
  temporaryStore(folder);
  expect(existsSync(join(folder, 'backups'))).toBe(false);
});

describe('format 2, which rebuilds the games table, keeps every move', () => {
  test('on opening, after a backup that outlasts the automatic ones', () => {
    const folder = folderWithFormat(1);
    for (const word of 'abcde') {
      const store = temporaryStore(folder);
      expect(store.status).toEqual({ obstacle: null, notice: null });
      store.read(expectRebuilt);
      remember(store, word);
      store.close();
    }
    expectFormat1(backupBeforeUpgrade(folder, 1));
  });

  test('on restoring', async () => {
    const store = temporaryStore();
    await new Backups(store, copiers).restoreFrom(keptFile(1));
    store.read(expectRebuilt);
  });

  test('on recovering from an automatic backup', () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, 'backups'));
    copyFileSync(keptFile(1), join(folder, 'backups', '000001_2027-01-01T09-00-00Z.db'));
    temporaryStore(folder).read(expectRebuilt);
  });

  test('in memory, where the file waits until it can be backed up', () => {
    const folder = folderWithFormat(1);
    const inTheWay = join(folder, 'backups');
    writeFileSync(inTheWay, '');
    const store = temporaryStore(folder);
    store.read(expectRebuilt);
    remember(store, 'meanwhile');
    store.resumeSaving();
    expect(store.status.obstacle).toBe('disk-error');
    expectFormat1(store.file);

    rmSync(inTheWay);
    store.resumeSaving();
    expect(store.status.obstacle).toBeNull();
    store.read(expectRebuilt);
    expect(remembered(store)).toContain('meanwhile');
    expectFormat1(backupBeforeUpgrade(folder, 1));
  });

  test('where a row had no parent beforehand', () => {
    const db = inMemory(keptFile(1));
    db.exec("PRAGMA foreign_keys = OFF; INSERT INTO game_days VALUES (99, '2027-01-01')");
    migrate(db);
    expect([formatOf(db), gamesIn(db).moves]).toEqual([2, KEPT.moves]);
  });

  test.each(['id = 3', 'true'])('and the next id, after deleting the games where %s', (where) => {
    const db = inMemory(keptFile(1));
    db.exec(`DELETE FROM games WHERE ${where}`);
    migrate(db);
    expect(nextGameId(db)).toBe(4);
  });

  test('and its best times and the puzzles made ahead, all as classic', () => {
    const db = inMemory(keptFile(1));
    const [{ givens, solution }] = KEPT.games;
    db.prepare("REPLACE INTO stock VALUES (?, ?, 'easy', '2027-01-01')").run(givens, solution);
    const stock = db.prepare('SELECT * FROM stock').all();
    migrate(db);
    const classic = { kind: 'classic', rules: '' };
    expect(db.prepare('SELECT * FROM stock').all()).toEqual(
      stock.map((row) => ({ ...row, ...classic })),
    );
    expect(db.prepare('SELECT DISTINCT kind, rules FROM games').all()).toEqual([classic]);
    const won = KEPT.games.find(({ status }) => status === 'won');
    expect([bestTime(db, 'easy'), bestTime(db, 'easy', 'x')]).toEqual([won.elapsed_ms, null]);
  });
});

test('format 2 keeps every value of format 1, its daily streak and its next ids', () => {
  const db = inMemory(keptFile(1));
  db.exec(`UPDATE games SET status = 'won', origin = 'daily', daily = '2027-01-0' || id, replay = id = 2;
    DELETE FROM library_entries WHERE id = (SELECT max(id) FROM library_entries)`);
  const tables = [...tablesOf(db), { name: 'sqlite_sequence', key: ['name'] }];
  const contents = () =>
    tables.map(({ name, key }) => db.prepare(`SELECT * FROM ${name} ORDER BY ${key}`).all());
  const before = contents();
  migrate(db);
  expect(contents()).toMatchObject(before);
  expect(readLobby(db, '2027-01-03').dailies).toMatchObject({
    classic: { streak: 3 },
    killer: { streak: 0 },
  });
  assertWhole(db, 'moves');
});

describe('a step that leaves moves without their game', () => {
  test('is rolled back', () => {
    const db = inMemory(keptFile(1));
    expect(() => migrate(db, [FORMAT_1, LOSING_A_GAME])).toThrow('foreign key');
    expect([formatOf(db), gamesIn(db)]).toEqual([1, KEPT]);
    expect(db.pragma('foreign_keys', { simple: true })).toBe(1);
  });

  test('leaves the file as it was, with one backup, while the app works on', () => {
    withFormat2(LOSING_A_GAME);
    const folder = folderWithFormat(1);
    for (const word of 'ab') {
      const store = temporaryStore(folder);
      expect(store.status.obstacle).toBe('not-upgraded');
      remember(store, word);
      store.close();
    }
    expectFormat1(databaseIn(folder));
    expect(readdirSync(join(folder, 'backups'))).toEqual(['before-upgrade-from-format-1.db']);
  });

  test('refuses a restore, and changes nothing', async () => {
    withFormat2(LOSING_A_GAME);
    const store = temporaryStore();
    remember(store, 'mine');
    await expect(new Backups(store, copiers).restoreFrom(keptFile(1))).rejects.toThrow(
      saying('could not upgrade the data. Nothing was changed.'),
    );
    expect(remembered(store)).toEqual(['mine']);
  });
});
