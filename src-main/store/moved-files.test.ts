import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { Backups } from './backups.ts';
import { SMALL_BYTES } from './checks.ts';
import * as copiers from './copying.ts';
import { databaseIn, walOf } from './files.ts';
import { digestsIn, remember, remembered, setAsideIn } from './testing/contents.ts';
import { crashed, temporaryFolder, temporaryStore } from './testing/temporary.ts';
import { addCollection, addGames, contentsOf } from './testing/used.ts';

describe.each([
  ['small', 0],
  ['large', 2 * SMALL_BYTES],
])('after a crash, a %s database', (_, padding) => {
  test.each(['a backup', 'a plain copy'])(
    'that %s is copied over opens as that copy',
    async (kind) => {
      const first = temporaryStore();
      const copy = join(temporaryFolder(), 'copy.db');
      remember(first, 'padding', padding);
      addGames(first, [1, 2]);
      const copied = contentsOf(first);
      if (kind === 'a backup') await new Backups(first, copiers).saveTo(copy);
      first.close();
      if (kind === 'a plain copy') fs.copyFileSync(first.file, copy);

      const second = temporaryStore(first.folder);
      addCollection(second, 'Later', 300);
      addGames(second, [3, 4, 5]);
      second.close();
      const third = temporaryStore(first.folder);
      addGames(third, [6]);
      const folder = crashed(third);
      fs.copyFileSync(copy, databaseIn(folder));
      const before = digestsIn(folder);

      const store = temporaryStore(folder);
      expect(store.status).toEqual({ obstacle: null, notice: saying('copied over') });
      expect(contentsOf(store)).toEqual(copied);
      expect(digestsIn(setAsideIn(folder)[0])).toMatchObject({
        'nonet.db': before['nonet.db'],
        'nonet.db-wal': before['nonet.db-wal'],
      });

      addGames(store, [3]);
      const next = temporaryStore(crashed(store));
      expect([next.status.notice, contentsOf(next).games.length]).toEqual([null, 3]);
    },
  );

  test('that was only touched keeps its WAL', () => {
    const running = temporaryStore();
    remember(running, 'a', padding);
    const folder = crashed(running);
    fs.utimesSync(walOf(databaseIn(folder)), 0, 0);
    const store = temporaryStore(folder);
    expect([store.status.notice, remembered(store)]).toEqual([null, ['a']]);
  });
});

describe.runIf(process.platform !== 'win32')('while Nonet runs', () => {
  function replace(file) {
    fs.writeFileSync(`${file}.new`, 'another file');
    fs.renameSync(`${file}.new`, file);
  }

  test.each([
    ['the database is deleted', ({ file }) => fs.rmSync(file)],
    ['its WAL is deleted', ({ file }) => fs.rmSync(walOf(file))],
    ['the whole folder is deleted', ({ folder }) => fs.rmSync(folder, { recursive: true })],
    ['another file takes its place', ({ file }) => replace(file)],
  ])('%s: everything is saved again, with a notice', (_, remove) => {
    const store = temporaryStore();
    remember(store, 'a');
    remove(store);
    remember(store, 'b');
    expect(store.status).toEqual({ obstacle: null, notice: saying('deleted or replaced') });
    expect(remembered(temporaryStore(crashed(store)))).toEqual(['a', 'b']);

    store.dismissNotice();
    store.close();
    expect(temporaryStore(store.folder).status.notice).toBeNull();
  });

  test('a file that took its place is kept', () => {
    const store = temporaryStore();
    replace(store.file);
    store.watchFile();
    expect(fs.readFileSync(databaseIn(setAsideIn(store.folder)[0]), 'utf8')).toBe('another file');
  });

  test('a deletion that is found on quitting is reported at the next launch', () => {
    const store = temporaryStore();
    remember(store, 'a');
    fs.rmSync(store.file);
    store.close();
    const next = temporaryStore(store.folder);
    expect([next.status.notice, remembered(next)]).toEqual([saying('deleted'), ['a']]);
  });
});
