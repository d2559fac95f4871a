/** The housekeeping that waits until nobody is playing. None of it is worth failing for. */
import { writeFileSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { liveBytesOf, sizeOf } from './checks.ts';
import { discard } from './files.ts';
import { withoutWal } from './image.ts';
import { problemOf } from './problems.ts';
import { keepBackup, stagingForBackup } from './rotation.ts';

/** More data would hold up quitting, and is left to the backups made in the background. */
export const CLOSING_BACKUP_BYTES = 2 ** 24;
const LEAST_RECLAIMED_BYTES = 2 ** 20;

/** Gives the disk its room back, once a quarter of the file is unused. */
export function reclaimSpace(db: Database): void {
  try {
    const unused = sizeOf(db) - liveBytesOf(db);
    if (unused < Math.max(LEAST_RECLAIMED_BYTES, sizeOf(db) / 4)) return;
    db.exec('VACUUM');
    db.pragma('wal_checkpoint(TRUNCATE)');
  } catch (error) {
    if (!problemOf(error)) throw error;
  }
}

/** So that damage done while Nonet is closed costs nothing at all. */
export function backUpOnClosing(db: Database, folder: string): void {
  let staged: string | undefined;
  try {
    staged = stagingForBackup(folder, 'closing', sizeOf(db));
    writeFileSync(staged, withoutWal(db.serialize()), { flush: true });
    keepBackup(folder, staged, new Date());
  } catch (error) {
    if (staged) discard(staged);
    if (!problemOf(error)) throw error;
  }
}
