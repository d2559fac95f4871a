import type { Message } from '../text/message.ts';
import { nothing, takes } from './method.ts';

/** Why changes are not reaching the disk. */
export type SaveObstacle =
  'full' | 'read-only' | 'locked' | 'disk-error' | 'newer' | 'unreadable' | 'not-upgraded';

export interface StorageStatus {
  /** Null while every change is being saved. */
  readonly obstacle: SaveObstacle | null;
  /** What became of damaged data, if there was any. */
  readonly notice: Message | null;
}

export type BackupJob = 'backing-up' | 'restoring';

/** The file must not be touched in this run, so saving will not resume. */
export const isLasting = (obstacle: SaveObstacle): boolean =>
  obstacle === 'newer' || obstacle === 'unreadable' || obstacle === 'not-upgraded';

export const storageMethods = {
  'storage.status': takes(nothing).gives<StorageStatus>(),
  'storage.dismissNotice': takes(nothing).gives(),
  /** Gives the file's name, or null when the player cancels. */
  'storage.backUp': takes(nothing).gives<string | null>(),
  'storage.restore': takes(nothing).gives(),
};

export interface StorageEvents {
  'storage.status': StorageStatus;
  /** From when the file has been chosen until the job ends, which sends null. */
  'storage.working': BackupJob | null;
}
