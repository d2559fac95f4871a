import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openStore } from '../store.ts';

/** A folder that is removed when the test ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'nonet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real store that is closed when the test ends. */
export function temporaryStore(folder = temporaryFolder()) {
  const store = openStore(folder);
  onTestFinished(() => store.close());
  return store;
}
