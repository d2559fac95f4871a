export const storage = {
  'storage.changeLost': 'Nonet’s data was damaged, so that change was not made.',
  'storage.damagedRestored':
    'Nonet’s data was damaged, so the automatic backup of {madeAt, date, long} at {madeAt, time, short} was restored. The damaged file is kept under “set-aside” in {folder}.',
  'storage.damagedAfresh':
    'Nonet’s data was damaged, and there was no good backup, so Nonet has started afresh. The damaged file is kept under “set-aside” in {folder}.',
  'storage.missingRestored':
    'Nonet’s data was missing, so the automatic backup of {madeAt, date, long} at {madeAt, time, short} was restored.',
  'storage.missingAfresh':
    'Nonet’s data was missing, and there was no good backup, so Nonet has started afresh.',
  'storage.obstacle.full':
    'The disk is full. You can play on: saving resumes by itself once there is room.',
  'storage.obstacle.read-only':
    'Nonet’s data folder is read-only. You can play on: saving resumes by itself once it can be written to.',
  'storage.obstacle.locked':
    'Another program is holding Nonet’s data. You can play on: saving resumes by itself once that lets go.',
  'storage.obstacle.disk-error':
    'The disk is full or is refusing to write. You can play on: saving resumes by itself as soon as it can.',
  'storage.obstacle.newer':
    'Your data is from a newer version of Nonet and has been left untouched. Update Nonet to open it. You can play meanwhile.',
  'storage.obstacle.unreadable':
    'Nonet cannot read its data, and has left it untouched. Check the data folder’s permissions and start Nonet again. You can play meanwhile.',
  'storage.notSaving': '<strong>Not being saved.</strong> {obstacle}',
  'storage.resumed': 'Saving has resumed. Everything is saved.',
  'storage.obstacle.not-upgraded':
    'This version of Nonet could not upgrade your data. Nothing has been lost: look for an update to Nonet. You can play meanwhile.',
} as const;
