import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Backups } from './backups.ts';
import { CLOSING_BACKUP_BYTES } from './closing.ts';
import { loadIntoMemory } from './connections.ts';
import * as copiers from './copying.ts';
import { databaseIn, setAside, stagingFor, walOf } from './files.ts';
import { backupsIn, listBackups } from './rotation.ts';
import { digestsIn, remember, remembered } from './testing/contents.ts';
import { crashed, temporaryFolder, temporaryStore } from './testing/temporary.ts';

const forget = (store, word) =>
  store.write((db) => db.prepare('DELETE FROM stored_values WHERE key = ?').run(word));
const bytesOf = (file) => fs.statSync(file).size;
const wordsInNewestBackup = ({ folder }) =>
  loadIntoMemory(listBackups(folder)[0].file)
    .prepare('SELECT key FROM stored_values')
    .pluck()
    .all();

describe('after much is deleted', () => {
  test('quitting shrinks the file, and backs it up again', () => {
    const first = temporaryStore();
    remember(first, 'large', CLOSING_BACKUP_BYTES);
    first.close();
    expect(listBackups(first.folder)).toEqual([]);

    const store = temporaryStore(first.folder);
    forget(store, 'large');
    remember(store, 'a');
    store.close();
    expect(bytesOf(store.file)).toBeLessThan(2 ** 20);
    expect(wordsInNewestBackup(store)).toEqual(['a']);
  });

  test('the room comes back at once if little is left', () => {
    const store = temporaryStore();
    remember(store, 'a');
    remember(store, 'large', 2 ** 22);
    forget(store, 'large');
    store.reclaimSpace();
    expect(bytesOf(store.file) + bytesOf(walOf(store.file))).toBeLessThan(2 ** 20);
    remember(store, 'b');
    expect([store.status.notice, remembered(store)]).toEqual([null, ['a', 'b']]);
  });
});

describe('after a kill', () => {
  /** Leaves half a copy, and never ends. */
  function stuckCopiers() {
    const { promise: begun, resolve } = Promise.withResolvers();
    const stick = ({ to }) => {
      for (const file of [to, `${to}-journal`]) fs.writeFileSync(file, 'half a copy');
      resolve();
      return new Promise(() => {});
    };
    return { begun, copiers: { copyBackup: stick, copyLiveDatabase: stick } };
  }

  test.each([
    ['an automatic backup', (backups) => backups.backUpNow(new Date())],
    ['a backup elsewhere', (backups, file) => backups.saveTo(file)],
    ['a restore', (backups, file) => backups.restoreFrom(file)],
  ])('during %s, its scratch files are cleared away', async (_, job) => {
    const running = temporaryStore();
    const elsewhere = temporaryFolder();
    remember(running, 'a');
    fs.writeFileSync(join(elsewhere, 'my.db'), 'an earlier backup');
    const before = digestsIn(elsewhere);
    const stuck = stuckCopiers();
    void job(new Backups(running, stuck.copiers), join(elsewhere, 'my.db'));
    await stuck.begun;

    const store = temporaryStore(crashed(running));
    expect([store.status.notice, remembered(store)]).toEqual([null, ['a']]);
    store.close();
    expect(Object.keys(digestsIn(store.folder))).toEqual(['nonet.db']);
    expect(digestsIn(elsewhere)).toEqual(before);
  });

  test('between the two moves of a restore, the restore is finished', async () => {
    const source = temporaryStore();
    remember(source, 'restored');
    const store = temporaryStore();
    remember(store, 'replaced');
    store.close();
    await new Backups(source, copiers).saveTo(stagingFor(store.file, 'restoring'));
    const aside = setAside(store.file, 'before-restore');

    expect(remembered(temporaryStore(store.folder))).toEqual(['restored']);
    expect(fs.existsSync(databaseIn(aside))).toBe(true);
    expect(fs.readdirSync(backupsIn(store.folder))).toHaveLength(1);
  });
});
