/** Why changes are not reaching the disk. */
export type SaveObstacle =
  'full' | 'read-only' | 'locked' | 'disk-error' | 'newer' | 'unreadable' | 'not-upgraded';

export interface StorageStatus {
  /** Null while every change is being saved. */
  readonly obstacle: SaveObstacle | null;
  /** What became of damaged data, if there was any. */
  readonly notice: string | null;
}

const RESUMES = 'You can play on: saving resumes by itself';

/** What follows the words "Not being saved". */
export const OBSTACLE_WORDS: Readonly<Record<SaveObstacle, string>> = {
  full: `The disk is full. ${RESUMES} once there is room.`,
  'read-only': `Nonet’s data folder is read-only. ${RESUMES} once it can be written to.`,
  locked: `Another program is holding Nonet’s data. ${RESUMES} once that lets go.`,
  'disk-error': `The disk is full or is refusing to write. ${RESUMES} as soon as it can.`,
  newer:
    'Your data is from a newer version of Nonet and has been left untouched. Update Nonet to open it. You can play meanwhile.',
  unreadable:
    'Nonet cannot read its data, and has left it untouched. Check the data folder’s permissions and start Nonet again. You can play meanwhile.',
  'not-upgraded':
    'This version of Nonet could not upgrade your data. Nothing has been lost: look for an update to Nonet. You can play meanwhile.',
};

/** The file must not be touched in this run, so saving will not resume. */
export const isLasting = (obstacle: SaveObstacle): boolean =>
  obstacle === 'newer' || obstacle === 'unreadable' || obstacle === 'not-upgraded';
