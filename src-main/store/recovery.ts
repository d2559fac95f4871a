import { writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { assertWhole, sizeOf } from './checks.ts';
import { loadIntoMemory, openInMemory } from './connections.ts';
import { faultOf } from './faults.ts';
import { discard } from './files.ts';
import { withoutWal } from './image.ts';
import { keepBackup, listBackups, stagingForBackup } from './rotation.ts';

/** A larger database would hold up quitting, and is left to the backups made in the background. */
const CLOSING_BACKUP_BYTES = 2 ** 24;

/** The newest automatic backup that passes its checks, or else a new database; in memory. */
export function bestReplacement(
  folder: string,
  loss: 'damaged' | 'missing',
): { db: Database; notice: string } {
  const found = `Nonet’s data was ${loss}`;
  const kept =
    loss === 'damaged' ? ` The damaged file is kept under “set-aside” in ${folder}.` : '';
  for (const { file, madeAt } of listBackups(folder)) {
    try {
      const db = loadIntoMemory(file);
      const when = madeAt.toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
      return { db, notice: `${found}, so the automatic backup of ${when} was restored.${kept}` };
    } catch (error) {
      if (!faultOf(error)) throw error;
    }
  }
  return {
    db: openInMemory(),
    notice: `${found}, and there was no good backup, so Nonet has started afresh.${kept}`,
  };
}

/** So that damage done while Nonet is closed costs nothing at all. */
export function backUpOnClosing(db: Database, folder: string): void {
  let staged: string | undefined;
  try {
    if (sizeOf(db) > CLOSING_BACKUP_BYTES) return;
    assertWhole(db, 'pages');
    staged = stagingForBackup(folder, 'closing', sizeOf(db));
    writeFileSync(staged, withoutWal(db.serialize()), { flush: true });
    keepBackup(folder, staged, new Date());
  } catch (error) {
    if (staged) discard(staged);
    if (!faultOf(error)) throw error;
  }
}
