import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { StoreError } from './problems.ts';
import { freeBytesIn, moveIntoPlace, namesIn, stampOf } from './files.ts';

interface AutomaticBackup {
  readonly file: string;
  /** Orders the backups, because the system's clock may be put back. */
  readonly number: number;
  readonly madeAt: Date;
}

const NAME = /^(\d+)_(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z\.db$/;
const LATEST_KEPT = 3;
const DAYS_KEPT = 5;
/** Past this much disk, only the newest two are kept. */
const BUDGET_BYTES = 2 ** 29;
const SPARE_BYTES = 2 ** 23;

export const backupsIn = (folder: string): string => join(folder, 'backups');

/** Newest first. */
export function listBackups(folder: string): AutomaticBackup[] {
  return namesIn(backupsIn(folder))
    .map((name) => NAME.exec(name))
    .filter((match) => match !== null)
    .map(([name, number, day, hour, minute, second]) => ({
      file: join(backupsIn(folder), name),
      number: Number(number),
      madeAt: new Date(`${day}T${hour}:${minute}:${second}Z`),
    }))
    .sort((a, b) => b.number - a.number);
}

/** Keeps the latest few, and the last of each of the latest days. */
function prune(folder: string): void {
  const days = new Set<string>();
  let bytes = 0;
  for (const [rank, { file, madeAt }] of listBackups(folder).entries()) {
    const day = madeAt.toDateString();
    const wanted = rank < LATEST_KEPT || (!days.has(day) && days.size < DAYS_KEPT);
    days.add(day);
    if (wanted) bytes += statSync(file).size;
    if (!wanted || (rank >= 2 && bytes > BUDGET_BYTES)) rmSync(file);
  }
}

/** Where to write a backup of this size. It must never be what fills the disk. */
export function stagingForBackup(folder: string, name: string, size: number): string {
  if (freeBytesIn(folder) < 2 * size + SPARE_BYTES) throw new StoreError('full', 'no room');
  mkdirSync(backupsIn(folder), { recursive: true });
  return join(backupsIn(folder), `${name}.partial`);
}

/** Its name keeps it out of the rotation, so it is never pruned. */
export const backupBeforeUpgrade = (folder: string, format: number): string =>
  join(backupsIn(folder), `before-upgrade-from-format-${format}.db`);

/** Makes a checked copy the newest backup. */
export function keepBackup(folder: string, staged: string, now: Date): void {
  const number = (listBackups(folder).at(0)?.number ?? 0) + 1;
  const name = `${String(number).padStart(6, '0')}_${stampOf(now)}.db`;
  moveIntoPlace(staged, join(backupsIn(folder), name));
  prune(folder);
}
