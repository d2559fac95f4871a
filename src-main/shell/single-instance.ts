import { mkdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

function succeeds(attempt: () => void): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

const isWritable = (folder: string): boolean =>
  succeeds(() => {
    const probe = join(folder, `probe-${process.pid}`);
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(probe, 'probe');
    } finally {
      rmSync(probe, { force: true });
    }
  });

/** Chromium's lock is a link to `host-pid`. Signal 0 only asks whether the process exists. */
const isLockHeld = (folder: string): boolean =>
  succeeds(() => {
    const pid = readlinkSync(join(folder, 'SingletonLock')).split('-').at(-1);
    process.kill(Number(pid), 0);
  });

/** False when another Nonet has this data folder, and has been handed the data. */
export function isOnlyInstance(data: Record<string, unknown>): boolean {
  if (app.requestSingleInstanceLock(data)) return true;
  // The lock is also refused on a full or read-only disk, where Nonet must still start.
  const folder = app.getPath('userData');
  return !isLockHeld(folder) && !isWritable(folder);
}
