import { basename } from 'node:path';
import { dayOf } from '../../../src-shared/game/days.ts';
import type { historyMethods } from '../../../src-shared/ipc/history.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { t } from '../../../src-shared/text/index.ts';
import type { ServicesWith } from '../../services/services.ts';
import { exportHistory } from './csv.ts';
import {
  daysIn,
  finishedRecord,
  gameToReview,
  medianOfOthers,
  overviewOf,
  pageOfGames,
} from './queries.ts';
import type * as tasks from './tasks.ts';

const CSV_FILES = [{ name: 'CSV', extensions: ['csv'] }];

export function historyHandlers(
  services: ServicesWith<typeof tasks>,
): HandlersOf<typeof historyMethods> {
  const { store, workers, files } = services;
  const queue = workers.background();

  return {
    'history.overview': (kind) => store.read((db) => overviewOf(db, kind)),
    'history.days': (month) => store.read((db) => daysIn(db, month)),
    'history.games': ({ filter, page }) => store.read((db) => pageOfGames(db, filter, page)),
    'history.game': ({ id }) => store.read((db) => gameToReview(db, id)),
    'history.easiestMoves': ({ id }) =>
      queue.run(
        'easiestMoves',
        store.read((db) => gameToReview(db, id)),
      ),
    'history.techniques': ({ id }) =>
      queue.run(
        'techniquesNeeded',
        store.read((db) => finishedRecord(db, id)),
      ),
    'history.medianOfOthers': ({ id }) => store.read((db) => medianOfOthers(db, id)),

    async 'history.exportCsv'() {
      const name = `${t('history.export.file', { day: dayOf(Date.now()) })}.csv`;
      const path = await files.pathToSave({
        title: t('history.export.title'),
        filters: CSV_FILES,
        name,
      });
      return path === null
        ? null
        : { name: basename(path), count: await exportHistory(store, path) };
    },
  };
}
