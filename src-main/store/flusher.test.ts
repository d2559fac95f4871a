import { copyFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { databaseIn } from './files.ts';
import { remember, remembered } from './testing/contents.ts';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';

test('the WAL is emptied into the database in a lull, not during play', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = temporaryStore();
  const wordsWithoutWal = () => {
    const folder = temporaryFolder();
    copyFileSync(store.file, databaseIn(folder));
    return remembered(temporaryStore(folder)).length;
  };
  for (let move = 0; move < 150; move++) {
    remember(store, `move ${move}`);
    vi.advanceTimersByTime(500);
  }
  expect(wordsWithoutWal()).toBe(0);
  vi.advanceTimersByTime(5000);
  expect(wordsWithoutWal()).toBe(150);
});
