import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { Backups } from './backups.ts';
import * as copiers from './copying.ts';
import { loadIntoMemory } from './connections.ts';
import { listBackups } from './rotation.ts';
import { digestsIn, overwrite, remember, remembered, setAsideIn } from './testing/contents.ts';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';

function setUp() {
  const store = temporaryStore();
  const elsewhere = temporaryFolder();
  remember(store, 'a');
  return { store, backups: new Backups(store, copiers), elsewhere, file: join(elsewhere, 'my.db') };
}

const wordsIn = (file: string) =>
  loadIntoMemory(file).prepare('SELECT key FROM stored_values').pluck().all();

describe('a backup to one file', () => {
  test('holds what is still in the WAL, and restores on another machine', async () => {
    const { backups, elsewhere, file } = setUp();
    await backups.saveTo(file);
    const saved = digestsIn(elsewhere);
    expect(Object.keys(saved)).toEqual(['my.db']);

    const other = temporaryStore();
    const heard: string[] = [];
    other.onReplaced((cause) => heard.push(cause));
    remember(other, 'b');
    const aside = await new Backups(other, copiers).restoreFrom(file);
    expect(remembered(other)).toEqual(['a']);
    expect(heard).toEqual(['restored']);
    expect(setAsideIn(other.folder)).toEqual([aside]);
    expect(digestsIn(elsewhere)).toEqual(saved);

    await new Backups(other, copiers).restoreFrom(join(aside, 'nonet.db'));
    expect(remembered(other)).toEqual(['b']);
  });

  test('is not upset by moves made meanwhile', async () => {
    const { store, backups, file } = setUp();
    remember(store, 'large', 2 ** 21);
    let moves = 0;
    const mover = setInterval(() => remember(store, `move ${moves++}`));
    await backups.saveTo(file).finally(() => clearInterval(mover));
    expect(wordsIn(file)).toEqual(expect.arrayContaining(['a', 'large']));
  });

  test('says so when its folder is gone', async () => {
    const { backups, elsewhere } = setUp();
    await expect(backups.saveTo(join(elsewhere, 'gone', 'my.db'))).rejects.toThrow(
      saying('not saved'),
    );
  });

  test('never takes the place of the database in use', async () => {
    const { store, backups } = setUp();
    await expect(backups.saveTo(store.file)).rejects.toThrow(saying('Choose another'));
    await expect(backups.restoreFrom(store.file)).rejects.toThrow(saying('Choose another'));
  });

  const run = (sql: string) => (file: string) => new Sqlite(file).exec(sql).close();

  test.each<[string, (file: string) => unknown, string]>([
    ['text', (file) => fs.writeFileSync(file, 'Dear diary'), 'not a Nonet backup'],
    ['empty', (file) => fs.truncateSync(file, 0), 'not a Nonet backup'],
    ['cut short', (file) => fs.truncateSync(file, 20_000), 'damaged'],
    ['damaged', (file) => overwrite(file, 20_480, Buffer.alloc(4096, 7)), 'damaged'],
    ['another program’s', run('PRAGMA application_id = 7'), 'not a Nonet backup'],
    ['without a table', run('DROP TABLE moves'), 'damaged'],
    ['newer', run('PRAGMA user_version = 999'), 'newer version'],
    ['missing', (file) => fs.rmSync(file), 'could not be read'],
  ])('that is %s is refused, and nothing changes', async (_, spoil, words) => {
    const { store, backups, file } = setUp();
    await backups.saveTo(file);
    spoil(file);
    remember(store, 'b');
    const names = fs.readdirSync(store.folder);
    await expect(backups.restoreFrom(file)).rejects.toThrow(saying(words));
    expect(remembered(store)).toEqual(['a', 'b']);
    expect(fs.readdirSync(store.folder)).toEqual(names);
  });
});

describe('automatic backups', () => {
  const at = (day: number, minute: number) => new Date(2031, 0, day, 12, minute);

  test('are made only after a change, and not too often', async () => {
    const { store, backups } = setUp();
    await backups.backUpIfDue(at(1, 0));
    await backups.backUpIfDue(at(1, 10));
    remember(store, 'b');
    await backups.backUpIfDue(at(1, 20));
    remember(store, 'c');
    await backups.backUpIfDue(at(1, 21));
    expect(listBackups(store.folder).map(({ file }) => wordsIn(file))).toEqual([['a', 'b'], ['a']]);
  });

  test('keep the latest three, and the last of each of five days', async () => {
    const { store, backups } = setUp();
    for (let day = 1; day <= 6; day++) {
      for (const minute of [0, 10, 20, 30]) {
        remember(store, `${day} ${minute}`);
        await backups.backUpIfDue(at(day, minute));
      }
    }
    expect(listBackups(store.folder).map(({ madeAt }) => madeAt)).toEqual([
      ...[30, 20, 10].map((minute) => at(6, minute)),
      ...[5, 4, 3, 2].map((day) => at(day, 30)),
    ]);
  });

  test('go on, and in order, when the clock is put back', async () => {
    const { store, backups } = setUp();
    await backups.backUpIfDue(at(9, 0));
    remember(store, 'b');
    await backups.backUpIfDue(at(1, 0));
    expect(wordsIn(listBackups(store.folder)[0].file)).toEqual(['a', 'b']);
  });
});
