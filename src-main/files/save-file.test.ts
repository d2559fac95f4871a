import { lstatSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { saveFile } from './save-file.ts';
import { removeFolder } from './testing/remove-folder.ts';

vi.mock('node:fs/promises', { spy: true });

function oldFile() {
  const folder = mkdtempSync(join(tmpdir(), 'nonet-save-'));
  onTestFinished(() => removeFolder(folder));
  const path = join(folder, 'old.txt');
  writeFileSync(path, 'old', { mode: 0o600 });
  return { folder, path };
}

it('leaves the old file whole, and no draft, when a save fails half way', async () => {
  const { folder, path } = oldFile();
  async function* failing() {
    yield 'half';
    throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
  }
  await expect(saveFile(path, failing())).rejects.toThrow(
    saying('could not be saved: the disk is full.'),
  );
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['old.txt']);
});

/** Opens the file as another program would. Where that is no obstacle, Windows's answer is given. */
async function hold(path: string) {
  const file = await open(path);
  if (process.platform !== 'win32') {
    vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
    vi.mocked(rename).mockRejectedValue(Object.assign(new Error('EPERM'), { code: 'EPERM' }));
  }
  onTestFinished(() => void vi.restoreAllMocks());
  return async () => {
    await file.close();
    vi.mocked(rename).mockReset();
  };
}

it('on Windows, says that a file is in use, and saves once it is let go', async () => {
  const { folder, path } = oldFile();
  const letGo = await hold(path);
  await expect(saveFile(path, 'new')).rejects.toThrow(saying('another program is using it'));
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['old.txt']);

  vi.mocked(rename).mockClear();
  const saving = saveFile(path, 'new');
  await vi.waitUntil(() => vi.mocked(rename).mock.calls.length > 1, {
    timeout: 60_000,
    interval: 5,
  });
  await letGo();
  await saving;
  expect(readFileSync(path, 'utf8')).toBe('new');
});

it('says when the place is a folder, or in none', async () => {
  const { folder } = oldFile();
  await expect(saveFile(folder, 'new')).rejects.toMatchObject({ code: 'file' });
  await expect(saveFile(join(folder, 'no', 'a.txt'), 'new')).rejects.toThrow(
    saying('no such folder'),
  );
});

it.skipIf(process.platform === 'win32')('saves through a link and keeps permissions', async () => {
  const { folder, path } = oldFile();
  const link = join(folder, 'link.txt');
  symlinkSync(path, link);
  await saveFile(link, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});
