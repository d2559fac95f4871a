import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { Backups } from './backups.ts';
import { SMALL_BYTES } from './checks.ts';
import * as copiers from './copying.ts';
import { databaseIn, walOf } from './files.ts';
import { MIGRATIONS } from './migrations.ts';
import { listBackups } from './rotation.ts';
import {
  digestOf,
  digestsIn,
  overwrite,
  pagesOf,
  spoilPage,
  remember,
  remembered,
  setAsideIn,
} from './testing/contents.ts';
import { crashed, temporaryFolder, temporaryStore } from './testing/temporary.ts';

const PAGE = 4096;
const JUNK = Buffer.alloc(PAGE, 'junk');

/** Each word is stored in a run of its own, and so has a backup of its own. */
function folderWith(...words: string[]) {
  const folder = temporaryFolder();
  for (const word of words) {
    const store = temporaryStore(folder);
    remember(store, word);
    store.close();
  }
  return folder;
}

function changed(file: string, sql: string) {
  const db = new Sqlite(file);
  db.exec(sql);
  db.close();
}

test('a first run has nothing to report, and commits through a WAL', () => {
  const store = temporaryStore(join(temporaryFolder(), 'not', 'yet'));
  expect(store.status).toEqual({ obstacle: null, notice: null });
  expect(store.read((db) => db.pragma('journal_mode', { simple: true }))).toBe('wal');
  expect(store.read((db) => db.pragma('foreign_keys', { simple: true }))).toBe(1);
  expect(store.read((db) => db.pragma('checkpoint_fullfsync', { simple: true }))).toBe(1);
});

test('a mistake in the work is rolled back, and is not taken for a disk problem', () => {
  const store = temporaryStore();
  expect(() => store.write(() => [remember(store, 'a'), remember(store, 'a')])).toThrow('UNIQUE');
  expect(() => store.write(() => fs.readFileSync(join(store.folder, 'none')))).toThrow('ENOENT');
  expect(remembered(store)).toEqual([]);
  expect(store.status.obstacle).toBeNull();
});

describe('damage found on opening', () => {
  test.each<[string, (file: string) => void]>([
    ['junk', (file) => fs.writeFileSync(file, JUNK)],
    ['emptied', (file) => fs.truncateSync(file, 0)],
    ['cut inside the header', (file) => fs.truncateSync(file, 40)],
    ['cut in half', (file) => fs.truncateSync(file, fs.statSync(file).size / 2)],
    ['short of its last page', (file) => fs.truncateSync(file, fs.statSync(file).size - PAGE)],
    ['overwritten in the middle', (file) => overwrite(file, 5 * PAGE, JUNK)],
    ['overwritten after the header', (file) => overwrite(file, 100, JUNK)],
    ['overwritten inside the header', (file) => overwrite(file, 16, JUNK)],
    ['without a table', (file) => changed(file, 'DROP TABLE moves')],
    ['another program’s', (file) => changed(file, 'PRAGMA application_id = 7')],
  ])('%s: set aside as it is, and the data comes back', (_, damage) => {
    const folder = folderWith('a', 'b');
    damage(databaseIn(folder));
    const digest = digestOf(databaseIn(folder));

    const store = temporaryStore(folder);
    expect(store.status.notice).toEqual(saying(/was damaged.*“set-aside”/));
    expect(setAsideIn(folder).map((aside) => digestOf(databaseIn(aside)))).toEqual([digest]);
    remember(store, 'c');
    store.close();

    const reopened = temporaryStore(folder);
    expect(remembered(reopened)).toEqual(['a', 'b', 'c']);
    expect(reopened.status).toEqual({ obstacle: null, notice: null });
  });

  test('emptied after a crash: its WAL goes with it', () => {
    const running = temporaryStore(folderWith('a'));
    remember(running, 'b');
    const folder = crashed(running);
    fs.truncateSync(databaseIn(folder), 0);
    const before = digestsIn(folder);

    expect(remembered(temporaryStore(folder))).toEqual(['a']);
    expect(digestsIn(setAsideIn(folder)[0])).toMatchObject({
      'nonet.db': before['nonet.db'],
      'nonet.db-wal': before['nonet.db-wal'],
    });
  });

  test('after a crash: what only the WAL holds is salvaged too', () => {
    const running = temporaryStore(folderWith('a'));
    remember(running, 'b');
    const folder = crashed(running);
    spoilPage(databaseIn(folder), pagesOf(running, 'stock')[0]);
    const before = digestsIn(folder);

    expect(remembered(temporaryStore(folder))).toEqual(['a', 'b']);
    expect(digestsIn(setAsideIn(folder)[0])).toMatchObject({
      'nonet.db': before['nonet.db'],
      'nonet.db-wal': before['nonet.db-wal'],
    });
  });

  test('a damaged backup is passed over', () => {
    const folder = folderWith('a', 'b');
    fs.writeFileSync(databaseIn(folder), JUNK);
    overwrite(listBackups(folder)[0].file, 5 * PAGE, JUNK);
    expect(remembered(temporaryStore(folder))).toEqual(['a']);
  });

  test('with no backup it starts afresh, and each damaged file is kept', () => {
    const folder = temporaryFolder();
    for (const count of [1, 2]) {
      fs.writeFileSync(databaseIn(folder), JUNK);
      const store = temporaryStore(folder);
      expect(store.status).toEqual({ obstacle: null, notice: saying('no games or puzzles') });
      expect(setAsideIn(folder)).toHaveLength(count);
      store.close();
    }
  });

  test('a missing file is restored too, and its stray WAL is not applied', () => {
    const running = temporaryStore(folderWith('a'));
    remember(running, 'b');
    const folder = crashed(running);
    fs.rmSync(databaseIn(folder));
    const store = temporaryStore(folder);
    expect(store.status.notice).toEqual(saying('missing'));
    expect(remembered(store)).toEqual(['a']);
    expect(fs.existsSync(walOf(databaseIn(setAsideIn(folder)[0])))).toBe(true);
  });
});

describe('damage found later, in a database too large to check on opening', () => {
  function openDamaged() {
    const folder = folderWith('a');
    const first = temporaryStore(folder);
    remember(first, 'large', 2 * SMALL_BYTES);
    const [page] = pagesOf(first, 'stock');
    first.close();
    spoilPage(databaseIn(folder), page);

    const store = temporaryStore(folder);
    const heard: string[] = [];
    store.onReplaced((cause) => heard.push(cause));
    expect(store.status.notice).toBeNull();
    return { store, heard };
  }

  function expectRecovered(
    { store, heard }: ReturnType<typeof openDamaged>,
    words = ['a', 'large'],
  ) {
    expect(heard).toEqual(['recovered']);
    expect(store.status).toEqual({ obstacle: null, notice: saying('repaired') });
    expect(remembered(store)).toEqual(words);
    expect(setAsideIn(store.folder)).toHaveLength(1);
  }

  test('by a read, which is then answered from the repaired data', () => {
    const damaged = openDamaged();
    expect(damaged.store.read((db) => db.prepare('SELECT * FROM stock').all())).toEqual([]);
    expectRecovered(damaged);
  });

  test('by a write, which says that it was not made', () => {
    const damaged = openDamaged();
    const insert = "INSERT INTO stock (givens, solution, level) VALUES ('', '', '')";
    expect(() => damaged.store.write((db) => db.exec(insert))).toThrow(saying('was not made'));
    expectRecovered(damaged);
  });

  test('by the next automatic backup, which does not push out the good ones', async () => {
    const damaged = openDamaged();
    const before = listBackups(damaged.store.folder);
    remember(damaged.store, 'b');
    await new Backups(damaged.store, copiers).backUpIfDue(new Date(Date.now() + 86_400_000));
    expect(listBackups(damaged.store.folder)).toEqual(before);
    expectRecovered(damaged, ['a', 'b', 'large']);
  });

  test('on quitting, which repairs it and leaves the notice for the next launch', () => {
    const { store, heard } = openDamaged();
    remember(store, 'b');
    store.close();
    expect(heard).toEqual([]);

    const next = temporaryStore(store.folder);
    expect(next.status).toEqual({ obstacle: null, notice: saying('was damaged') });
    expect(remembered(next)).toEqual(['a', 'b', 'large']);
    expect(setAsideIn(store.folder)).toHaveLength(1);
    next.close();
    expect(temporaryStore(store.folder).status.notice).toBeNull();
  });
});

describe('a database from a newer version', () => {
  const upgrade = `PRAGMA user_version = ${MIGRATIONS.length + 1}`;

  function expectUntouched(folder: string) {
    const before = digestsIn(folder);
    const store = temporaryStore(folder);
    expect(store.status.obstacle).toBe('newer');
    remember(store, 'meanwhile');
    expect(remembered(store)).toEqual(['meanwhile']);
    store.close();
    expect(digestsIn(folder)).toEqual(before);
  }

  test('is left byte for byte, while the app works on', () => {
    const folder = folderWith('a');
    changed(databaseIn(folder), upgrade);
    expectUntouched(folder);
  });

  test('even when only its WAL says so', () => {
    const running = temporaryStore();
    running.write((db) => db.exec(upgrade));
    expectUntouched(crashed(running));
  });
});

test('while another program holds the database, changes wait in memory', () => {
  const store = temporaryStore(folderWith('a'));
  const other = new Sqlite(store.file);
  other.exec('BEGIN IMMEDIATE');
  remember(store, 'b');
  store.resumeSaving();
  expect(store.status.obstacle).toBe('locked');

  other.close();
  store.resumeSaving();
  expect(store.status.obstacle).toBeNull();
  expect(remembered(temporaryStore(crashed(store)))).toEqual(['a', 'b']);
});
