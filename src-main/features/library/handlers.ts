import { basename } from 'node:path';
import { WRITERS } from '../../../src-shared/formats/write.ts';
import type { libraryMethods } from '../../../src-shared/ipc/library.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { LARGEST_IMPORT } from '../../../src-shared/library.ts';
import { t } from '../../../src-shared/text/index.ts';
import { saveFile } from '../../files/save-file.ts';
import { PUZZLE_EXTENSIONS } from '../../files/dialogs.ts';
import type { ServicesWith } from '../../services/services.ts';
import { markUnfinished, renameCollection, renameEntry } from './changes.ts';
import { exported } from './export.ts';
import { Library } from './library.ts';
import { findEntries } from './queries.ts';
import type * as tasks from './tasks.ts';

const PUZZLE_FILES = { name: 'Puzzle files', extensions: PUZZLE_EXTENSIONS };

export function libraryHandlers(
  services: ServicesWith<typeof tasks>,
): HandlersOf<typeof libraryMethods> {
  const { store, workers, emit, files, lifecycle } = services;
  const library = new Library({
    store,
    emit,
    newQueue: () => workers.background(),
    onImported: () => lifecycle.emit('imported'),
  });
  lifecycle.on('settled', () => void library.rater.wake());
  lifecycle.on('quitting', () => library.close());

  return {
    'library.overview': () => library.overview(),
    'library.find': (query) => store.read((db) => findEntries(db, query)),
    'library.entries': (ids) => library.entries(ids),
    'library.import': (file) => library.import(file),
    async 'library.chooseImport'() {
      const file = await files.open(
        { title: 'Import puzzles', filters: [PUZZLE_FILES] },
        LARGEST_IMPORT.bytes,
      );
      return file && library.import(file);
    },
    'library.cancelImport': () => library.cancelImports(),
    'library.dismissReports': () => library.dismissReports(),
    'library.keepUnfinished': (id) => library.change((db) => markUnfinished(db, id, null)),
    'library.resumeRating': () => void library.rater.wake(),
    'library.save': (board) => library.save(board),
    'library.rename': ({ id, name }) => library.change((db) => renameEntry(db, id, name)),
    'library.renameCollection': ({ id, name }) =>
      library.change((db) => renameCollection(db, id, name)),
    'library.remove': ({ ids, everywhere }) => library.remove(ids, everywhere),
    'library.removeCollection': (id) => library.removeCollection(id),
    async 'library.export'({ ids, format, name }) {
      const writer = WRITERS[format];
      const path = await files.pathToSave({
        title: 'Export puzzles',
        name: `${name.slice(0, 60)}.${writer.extension}`,
        filters: [{ name: t(`export.format.${format}`), extensions: [writer.extension] }],
      });
      if (path !== null) await saveFile(path, exported(store, ids, writer));
      return path && basename(path);
    },
  };
}
