import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GIVENS, SOLUTION } from '../../src-shared/history/testing/played.ts';
import { Backups } from './backups.ts';
import * as copiers from './copying.ts';
import { databaseIn } from './files.ts';
import { digestOf, digestsIn, remember, remembered, setAsideIn } from './testing/contents.ts';
import type { Command } from './testing/store-process.ts';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';

const SCRIPT = join(import.meta.dirname, 'testing', 'store-process.ts');
const SAVING = { obstacle: null, notice: null };

const canRun = (command: string, ...words: string[]) => spawnSync(command, words).status === 0;

function startStoreProcess(...wrapper: string[]) {
  const [command, ...words] = [...wrapper, process.execPath, SCRIPT];
  const child = spawn(command, words, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = new AbortController();
  child.on('exit', () => ended.abort());
  return {
    pid: child.pid!,
    async ask(command: Command, path?: string) {
      child.send([command, path]);
      const [{ answer, error }] = await once(child, 'message', { signal: ended.signal });
      if (error) throw new Error(error);
      return answer;
    },
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

const movesSavedIn = (folder: string) =>
  temporaryStore(folder).read((db) => db.prepare('SELECT count(*) FROM moves').pluck().get());

test('when SQLite has no more room, the write is held, and saved on closing', () => {
  const store = temporaryStore();
  const heard: unknown[] = [];
  store.onStatus(({ obstacle }) => heard.push(obstacle));
  store.read((db) => db.pragma('max_page_count = 1'));
  remember(store, 'large', 100_000);
  expect(remembered(store)).toEqual(['large']);
  store.close();
  expect(heard).toEqual(['full', null]);
  expect(remembered(temporaryStore(store.folder))).toEqual(['large']);
});

test('only the player’s own changes count as unsaved, until a file has them', async () => {
  const store = temporaryStore();
  const other = new Sqlite(store.file).exec('BEGIN IMMEDIATE');
  remember(store, 'window');
  store.write((db) =>
    db
      .prepare("INSERT INTO stock (givens, solution, level) VALUES (?, ?, 'easy')")
      .run(GIVENS, SOLUTION),
  );
  expect([store.status.obstacle, store.unsaved.exists]).toEqual(['locked', false]);
  remember(store, 'a');
  expect(store.unsaved.exists).toBe(true);

  const elsewhere = temporaryFolder();
  await new Backups(store, copiers).saveTo(databaseIn(elsewhere));
  expect(store.unsaved.exists).toBe(false);
  expect(remembered(temporaryStore(elsewhere))).toEqual(['a', 'window']);

  remember(store, 'b');
  expect(store.unsaved.exists).toBe(true);
  other.close();
  store.resumeSaving();
  expect(store.unsaved.exists).toBe(false);
});

describe.runIf(canRun('unshare', '-Urm', 'mount', '-t', 'tmpfs', 'none', '/tmp'))(
  'on a tiny disk',
  () => {
    async function onTinyDisk() {
      const folder = temporaryFolder();
      const mount = 'mount -t tmpfs -o size=2m none "$0" && exec "$@"';
      const child = startStoreProcess('unshare', '-Urm', 'sh', '-c', mount, folder);
      await child.ask('open', folder);
      // The disk is mounted for that process alone, and this is the way in from outside.
      const disk = `/proc/${child.pid}/root${folder}`;
      const filler = join(disk, 'filler');
      const fill = () =>
        expect(() => fs.writeFileSync(filler, Buffer.alloc(2 ** 21))).toThrow('ENOSPC');
      return { folder, child, disk, fill, makeRoom: () => fs.rmSync(filler) };
    }

    test('play goes on when it fills, and saving resumes by itself', async () => {
      const { child, disk, fill, makeRoom } = await onTinyDisk();
      expect(await child.ask('move')).toEqual({ moves: 1, obstacle: null });
      fill();
      expect(await child.ask('move')).toEqual({ moves: 2, obstacle: 'full' });
      expect(await child.ask('retry')).toBe('full');
      const resumed = child.ask('nextStatus');
      makeRoom();
      expect(await resumed).toEqual(SAVING);
      expect(await child.ask('move')).toEqual({ moves: 3, obstacle: null });

      const copy = temporaryFolder();
      for (const name of fs.readdirSync(disk)) fs.copyFileSync(join(disk, name), join(copy, name));
      expect(movesSavedIn(copy)).toBe(3);
    });

    test('the app starts when it is full, and can be backed up to another', async () => {
      const { folder, child, fill } = await onTinyDisk();
      await child.ask('move');
      await child.ask('close');
      fill();
      expect(await child.ask('open', folder)).toEqual({ obstacle: 'full', notice: null });
      expect(await child.ask('move')).toEqual({ moves: 2, obstacle: 'full' });
      const elsewhere = temporaryFolder();
      await child.ask('backUp', databaseIn(elsewhere));
      expect(movesSavedIn(elsewhere)).toBe(2);
    });
  },
);

describe.runIf(canRun('prlimit', '--version'))('under a limit on file size', () => {
  const limit = (pid: number, bytes: number | 'unlimited') =>
    execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

  test('play goes on, and a kill costs only what the notice said was unsaved', async () => {
    const folder = temporaryFolder();
    const child = startStoreProcess();
    await child.ask('open', folder);
    await child.ask('move');
    limit(child.pid, 1000);
    expect(await child.ask('move')).toEqual({ moves: 2, obstacle: 'disk-error' });
    expect(await child.ask('retry')).toBe('full');
    await child.kill();
    expect(movesSavedIn(folder)).toBe(1);
  });

  test('a backup that fails leaves the old one whole', async () => {
    const elsewhere = temporaryFolder();
    const child = startStoreProcess();
    await child.ask('open', temporaryFolder());
    await child.ask('backUp', join(elsewhere, 'my.db'));
    const before = digestsIn(elsewhere);
    await child.ask('move');
    limit(child.pid, 20_000);
    await expect(child.ask('backUp', join(elsewhere, 'my.db'))).rejects.toThrow('not saved');
    expect(digestsIn(elsewhere)).toEqual(before);
  });
});

describe.runIf(process.platform !== 'win32')('without permission', () => {
  async function asOrdinaryUser() {
    const folder = temporaryFolder();
    fs.chmodSync(folder, 0o777);
    onTestFinished(() => fs.chmodSync(folder, 0o777));
    const child = startStoreProcess();
    await child.ask('giveUpRoot');
    return { folder, child, file: databaseIn(folder) };
  }

  async function afterOneMove(ending: 'close' | 'kill') {
    const { folder, child, file } = await asOrdinaryUser();
    await child.ask('open', folder);
    await child.ask('move');
    await (ending === 'kill' ? child.kill() : child.ask('close'));
    return { folder, file, child: ending === 'kill' ? (await asOrdinaryUser()).child : child };
  }

  test.each([
    ['folder', 'close'],
    ['folder', 'kill'],
    ['file', 'close'],
  ] as const)(
    'to write the %s, after a %s: play goes on, and is saved later',
    async (what, ending) => {
      const { child, ...paths } = await afterOneMove(ending);
      const before = digestsIn(paths.folder);
      fs.chmodSync(paths[what], 0o555);
      expect(await child.ask('open', paths.folder)).toEqual({
        obstacle: 'read-only',
        notice: null,
      });
      expect(await child.ask('move')).toEqual({ moves: 2, obstacle: 'read-only' });
      expect(await child.ask('retry')).toBe('read-only');
      expect(digestsIn(paths.folder)).toEqual(before);

      fs.chmodSync(paths[what], 0o777);
      expect(await child.ask('retry')).toBeNull();
      await child.kill();
      expect(movesSavedIn(paths.folder)).toBe(2);
    },
  );

  test('to make the folder, on a first run', async () => {
    const { folder, child } = await asOrdinaryUser();
    fs.chmodSync(folder, 0o555);
    await child.ask('open', join(folder, 'new'));
    expect(await child.ask('move')).toEqual({ moves: 1, obstacle: 'read-only' });
  });

  test('to set a damaged file aside: it waits until there is', async () => {
    const { folder, file, child } = await afterOneMove('close');
    fs.writeFileSync(file, 'junk');
    fs.chmodSync(folder, 0o555);
    await child.ask('open', folder);
    expect(await child.ask('move')).toEqual({ moves: 2, obstacle: 'read-only' });
    fs.chmodSync(folder, 0o777);
    expect(await child.ask('retry')).toBeNull();
    expect(fs.readFileSync(databaseIn(setAsideIn(folder)[0]), 'utf8')).toBe('junk');
  });

  test('to read the file: it is never written over', async () => {
    const { folder, file, child } = await afterOneMove('close');
    const before = digestOf(file);
    fs.chmodSync(file, 0);
    await child.ask('open', folder);
    expect(await child.ask('move')).toEqual({ moves: 1, obstacle: 'unreadable' });
    fs.chmodSync(file, 0o666);
    await child.ask('close');
    expect(digestOf(file)).toBe(before);
  });
});
