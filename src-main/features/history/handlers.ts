import { basename } from 'node:path';
import { BrowserWindow } from 'electron';
import { dayOf } from '../../../src-shared/game/days.ts';
import type { historyMethods } from '../../../src-shared/ipc/history.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../../ipc/services.ts';
import { logError } from '../../shell/log.ts';
import { Backups } from '../../store/backups.ts';
import { exportHistory } from './csv.ts';
import { daysIn, gameToReview, overviewOf, pageOfGames } from './queries.ts';

const BACKUP_FILES = [{ name: 'Nonet backup', extensions: ['db'] }];
const CSV_FILES = [{ name: 'CSV', extensions: ['csv'] }];
const BACKUP_CHECK_MS = 15_000;

function startBackups({ store, workers, lifecycle }: Services): Backups {
  const queue = workers.background();
  const backups = new Backups(store, {
    copyLiveDatabase: (copy) => queue.run('history.copyLiveDatabase', copy),
    copyBackup: (copy) => queue.run('history.copyBackup', copy),
  });
  const timer = setInterval(() => backups.backUpIfDue(new Date()).catch(logError), BACKUP_CHECK_MS);
  lifecycle.on('quitting', () => clearInterval(timer));
  return backups;
}

export function historyHandlers(services: Services): HandlersOf<typeof historyMethods> {
  const { store, workers, files, emit } = services;
  const backups = startBackups(services);
  const reviewLane = workers.background();
  store.onStatus((status) => emit('storage.status', status));
  // Everything that the page has read is out of date, and it may not navigate by itself.
  store.onReplaced(() => BrowserWindow.getAllWindows().forEach((window) => window.reload()));

  return {
    'history.overview': () => store.read(overviewOf),
    'history.days': (month) => store.read((db) => daysIn(db, month)),
    'history.games': ({ filter, page }) => store.read((db) => pageOfGames(db, filter, page)),
    'history.game': ({ id }) => store.read((db) => gameToReview(db, id)),
    'history.easiestMoves': ({ id }) =>
      reviewLane.run(
        'history.easiestMoves',
        store.read((db) => gameToReview(db, id)),
      ),

    async 'history.exportCsv'() {
      const name = `Nonet history ${dayOf(Date.now())}.csv`;
      const path = await files.pathToSave({ title: 'Export history', filters: CSV_FILES, name });
      return path === null
        ? null
        : { name: basename(path), count: await exportHistory(store, path) };
    },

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
