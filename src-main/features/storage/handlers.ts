import { basename } from 'node:path';
import { dayOf } from '../../../src-shared/game/days.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { storageMethods } from '../../../src-shared/ipc/storage.ts';
import type { ServicesWith } from '../../services/services.ts';
import { Backups } from '../../store/backups.ts';
import type * as tasks from './tasks.ts';

const BACKUP_FILES = [{ name: 'Nonet backup', extensions: ['db'] }];
const BACKUP_CHECK_MS = 15_000;

function startBackups({
  store,
  workers,
  lifecycle,
  logError,
}: ServicesWith<typeof tasks>): Backups {
  const queue = workers.background();
  const backups = new Backups(store, {
    copyLiveDatabase: (copy) => queue.run('copyLiveDatabase', copy),
    copyBackup: (copy) => queue.run('copyBackup', copy),
  });
  const timer = setInterval(() => backups.backUpIfDue(new Date()).catch(logError), BACKUP_CHECK_MS);
  lifecycle.on('quitting', () => clearInterval(timer));
  return backups;
}

export function storageHandlers(
  services: ServicesWith<typeof tasks>,
): HandlersOf<typeof storageMethods> {
  const { store, files, page, emit } = services;
  const backups = startBackups(services);
  store.onStatus((status) => emit('storage.status', status));
  // Everything that the page has read is out of date, and it may not navigate by itself.
  store.onReplaced(() => page.reload());

  return {
    'storage.status': () => store.status,

    async 'storage.backUp'() {
      const name = `Nonet backup ${dayOf(Date.now())}.db`;
      const path = await files.pathToSave({ title: 'Back up', filters: BACKUP_FILES, name });
      if (path !== null) await backups.saveTo(path);
      return path && basename(path);
    },

    async 'storage.restore'() {
      const path = await files.pathToOpen({ title: 'Restore a backup', filters: BACKUP_FILES });
      if (path !== null) await backups.restoreFrom(path);
    },
  };
}
