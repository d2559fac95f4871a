import { writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { message, type Message } from '../../src-shared/text/message.ts';
import { assertWhole, sizeOf } from './checks.ts';
import { loadIntoMemory, openInMemory } from './connections.ts';
import { problemOf } from './problems.ts';
import { discard } from './files.ts';
import { withoutWal } from './image.ts';
import { keepBackup, listBackups, stagingForBackup } from './rotation.ts';

/** A larger database would hold up quitting, and is left to the backups made in the background. */
const CLOSING_BACKUP_BYTES = 2 ** 24;

/** The newest automatic backup that passes its checks, or else a new database; in memory. */
export function bestReplacement(
  folder: string,
  loss: 'damaged' | 'missing',
): { db: Database; notice: Message } {
  for (const { file, madeAt } of listBackups(folder)) {
    try {
      const db = loadIntoMemory(file);
      const notice =
        loss === 'damaged'
          ? message('storage.damagedRestored', { madeAt: madeAt.getTime(), folder })
          : message('storage.missingRestored', { madeAt: madeAt.getTime() });
      return { db, notice };
    } catch (error) {
      if (!problemOf(error)) throw error;
    }
  }
  return {
    db: openInMemory(),
    notice:
      loss === 'damaged'
        ? message('storage.damagedAfresh', { folder })
        : message('storage.missingAfresh'),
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
    if (!problemOf(error)) throw error;
  }
}
