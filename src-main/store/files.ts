import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const databaseIn = (folder: string): string => join(folder, 'nonet.db');
export const walOf = (file: string): string => `${file}-wal`;

/** Where a database is made ready to take this one's place. */
export const stagingFor = (file: string, job: 'restoring' | 'saving'): string => `${file}.${job}`;

/** A database and the files that SQLite keeps beside it. */
export const familyOf = (file: string): string[] =>
  ['', '-wal', '-shm', '-journal'].map((suffix) => file + suffix);

/** A moment in UTC, fit for a file name on every system: `2026-03-01T09-30-00Z`. */
export const stampOf = (moment: Date): string =>
  `${moment.toISOString().slice(0, 19).replaceAll(':', '-')}Z`;

export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * Changes when an open database or its WAL is deleted, moved or replaced, after which SQLite goes
 * on writing to a file that nobody can find. Undefined where the folder cannot be read.
 */
export function identityOf(file: string): string | undefined {
  // Windows lets none of that happen to an open file.
  if (process.platform === 'win32') return undefined;
  try {
    return [file, walOf(file)]
      .map((path) => fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino)
      .join();
  } catch {
    return undefined;
  }
}

export function freeBytesIn(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(folder);
  return bavail * bsize;
}

/** For scratch files only. One that cannot be removed now is overwritten next time. */
export function discard(file: string): void {
  for (const member of familyOf(file)) {
    try {
      fs.rmSync(member, { force: true });
    } catch {
      // The failure that led here is the one worth reporting.
    }
  }
}

function withFile(path: string, flags: string, work: (descriptor: number) => void): void {
  const descriptor = fs.openSync(path, flags);
  try {
    work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export const flush = (file: string): void => withFile(file, 'r+', fs.fsyncSync);

/** Fails at once, with nothing written, where a file may not grow so large. */
export const reserve = (file: string, size: number): void =>
  withFile(file, 'w', (descriptor) => fs.ftruncateSync(descriptor, size));

/** The target is at every moment either the old file or the new one, whole. */
export function moveIntoPlace(staged: string, target: string): void {
  fs.renameSync(staged, target);
  try {
    withFile(dirname(target), 'r', fs.fsyncSync);
  } catch {
    // Windows and some network disks cannot flush a folder. The file is in place all the same.
  }
}

export type AsideReason = 'damaged' | 'overwritten' | 'removed' | 'before-restore';

/** Moves the database, with its WAL, to a new folder under `set-aside`, and returns that. */
export function setAside(file: string, reason: AsideReason): string {
  const parent = join(dirname(file), 'set-aside');
  fs.mkdirSync(parent, { recursive: true });
  const aside = fs.mkdtempSync(join(parent, `${stampOf(new Date())}-${reason}-`));
  try {
    for (const member of familyOf(file).filter((path) => fs.existsSync(path))) {
      fs.renameSync(member, join(aside, basename(member)));
    }
  } catch (error) {
    bringBack(aside, file);
    throw error;
  }
  return aside;
}

/** Undoes `setAside`. */
export function bringBack(aside: string, file: string): void {
  for (const name of fs.readdirSync(aside))
    fs.renameSync(join(aside, name), join(dirname(file), name));
  fs.rmdirSync(aside);
}
