import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { saying } from '../../src-shared/testing/saying.ts';
import { saveFile } from './save-file.ts';

function oldFile() {
  const folder = mkdtempSync(join(tmpdir(), 'nonet-save-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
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
