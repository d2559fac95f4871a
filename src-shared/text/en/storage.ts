export const storage = {
  'storage.changeLost': 'Nonet’s data was damaged, so that change was not made.',
  'storage.damagedRestored':
    'Nonet’s data was damaged, so the automatic backup of {madeAt, date, long} at {madeAt, time, short} was restored. The damaged file is kept under “set-aside” in {folder}.',
  'storage.damagedAfresh':
    'Nonet’s data was damaged, and there was no good backup, so Nonet has started with no games or puzzles. The damaged file is kept under “set-aside” in {folder}.',
  'storage.salvagedAll':
    'Nonet’s data was damaged and has been repaired. All your games and puzzles could still be read. The damaged file is kept under “set-aside” in {folder}.',
  'storage.salvagedWithBackup':
    'Nonet’s data was damaged. Everything that could still be read has been kept, and the rest was restored from the automatic backup of {madeAt, date, long} at {madeAt, time, short}. Some later changes to {parts} may be missing. The damaged file is kept under “set-aside” in {folder}.',
  'storage.salvagedAlone':
    'Nonet’s data was damaged, and there was no good backup. Everything that could still be read has been kept, but some of {parts} may be missing. The damaged file is kept under “set-aside” in {folder}.',
  'storage.part.games': 'your games',
  'storage.part.library': 'the Library',
  'storage.part.course': 'your progress in the course',
  'storage.part.other': 'your settings and other work',
  'storage.overwritten':
    'Another file was copied over Nonet’s data after it last closed unexpectedly. Nonet has opened that file as it was copied. What was left of the earlier data is kept under “set-aside” in {folder}.',
  'storage.removed':
    'Nonet’s data file was deleted or replaced while Nonet was running. Nonet still had everything, and has put it back. To change to other data, choose Restore in the File menu.',
  'storage.backUpElsewhere': 'Back up elsewhere…',
  'storage.closing.question': 'Close without saving your latest changes?',
  'storage.closing.detail':
    '{cause} What you have done since saving stopped will be lost, unless you back it up somewhere else, such as a USB stick. Restore, in the File menu, brings a backup back.',
  'storage.closing.cause.full': 'The disk is full.',
  'storage.closing.cause.read-only': 'Nonet’s data folder is read-only.',
  'storage.closing.cause.locked': 'Another program is using Nonet’s data.',
  'storage.closing.cause.disk-error': 'The disk is full or cannot be written to.',
  'storage.closing.cause.newer': 'Your data is from a newer version of Nonet.',
  'storage.closing.cause.unreadable': 'Nonet cannot read its data.',
  'storage.closing.cause.not-upgraded': 'This version of Nonet could not upgrade your data.',
  'storage.closing.discard': 'Close without saving',
  'storage.missingRestored':
    'Nonet’s data was missing, so the automatic backup of {madeAt, date, long} at {madeAt, time, short} was restored.',
  'storage.missingAfresh':
    'Nonet’s data was missing, and there was no good backup, so Nonet has started with no games or puzzles.',
  'storage.obstacle.full':
    'The disk is full. You can play on: saving resumes by itself once there is room.',
  'storage.obstacle.read-only':
    'Nonet’s data folder is read-only. You can play on: saving resumes by itself once it can be written to.',
  'storage.obstacle.locked':
    'Another program is using Nonet’s data. You can play on: saving resumes by itself once that program is done with it.',
  'storage.obstacle.disk-error':
    'The disk is full or cannot be written to. You can play on: saving resumes by itself as soon as it can.',
  'storage.obstacle.newer':
    'Your data is from a newer version of Nonet and has been left untouched. Update Nonet to open it. You can play meanwhile.',
  'storage.obstacle.unreadable':
    'Nonet cannot read its data, and has left it untouched. Check the data folder’s permissions and start Nonet again. You can play meanwhile.',
  'storage.notSaving': '<strong>Not being saved.</strong> {obstacle}',
  'storage.resumed': 'Saving has resumed. Everything is saved.',
  'storage.obstacle.not-upgraded':
    'This version of Nonet could not upgrade your data. Nothing has been lost: look for an update to Nonet. You can play meanwhile.',
} as const;
