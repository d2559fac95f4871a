import { basename } from 'node:path';
import { dayOf } from '../../../src-shared/game/days.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { BackupJob, storageMethods } from '../../../src-shared/ipc/storage.ts';
import { t } from '../../../src-shared/text/index.ts';
import type { OpenRequest } from '../../files/dialogs.ts';
import type { ServicesWith } from '../../services/services.ts';
import { Backups } from '../../store/backups.ts';
import type * as tasks from './tasks.ts';
import { askAboutUnsavedWork } from './unsaved-on-closing.ts';

const BACKUP_CHECK_MS = 15_000;
/** Long enough for several files that were dropped together to share one backup. */
const AFTER_IMPORT_MS = 1000;

const backupFiles = (): OpenRequest['filters'] => [
  { name: t('backup.fileKind'), extensions: ['db'] },
];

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
  let soon: NodeJS.Timeout | undefined;
  function backUpSoon(): void {
    clearTimeout(soon);
    soon = setTimeout(() => backups.backUpNow(new Date()).catch(logError), AFTER_IMPORT_MS);
  }
  lifecycle.on('imported', backUpSoon);
  // The automatic backups so far are of other data.
  store.onReplaced((cause) => cause === 'restored' && backUpSoon());
  lifecycle.on('quitting', () => [timer, soon].forEach(clearTimeout));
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

  async function showing(job: BackupJob, work: Promise<unknown>): Promise<void> {
    emit('storage.working', job);
    await work.finally(() => emit('storage.working', null));
  }

  async function backUp(): Promise<string | null> {
    const name = `${t('backup.fileKind')} ${dayOf(Date.now())}.db`;
    const title = t('backup.saveTitle');
    const path = await files.pathToSave({ title, filters: backupFiles(), name });
    if (path !== null) await showing('backing-up', backups.saveTo(path));
    return path && basename(path);
  }

  askAboutUnsavedWork(services, backUp);

  return {
    'storage.status': () => store.status,
    'storage.dismissNotice': () => store.dismissNotice(),
    'storage.backUp': backUp,
    async 'storage.restore'() {
      const path = await files.pathToOpen({ title: t('backup.openTitle'), filters: backupFiles() });
      if (path !== null) await showing('restoring', backups.restoreFrom(path));
    },
  };
}
