import { copyFileSync, cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { removeFolder } from '../../files/testing/remove-folder.ts';
import { databaseIn } from '../files.ts';
import { openStore, type Store } from '../store.ts';

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nonet-'));
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** A database as the app of that format wrote it. These files never change. */
export const keptFile = (format: number) => join(import.meta.dirname, `format-${format}.db`);

export function folderWithFormat(format: number) {
  const folder = temporaryFolder();
  copyFileSync(keptFile(format), databaseIn(folder));
  return folder;
}

/** A real store that is closed when the test ends. */
export function temporaryStore(folder = temporaryFolder()) {
  const store = openStore(folder);
  onTestFinished(() => store.close());
  return store;
}

/** The files as a crash would leave them: the latest commits are in the WAL alone. */
export function crashed(store: Store) {
  const folder = temporaryFolder();
  cpSync(store.folder, folder, { recursive: true });
  return folder;
}
