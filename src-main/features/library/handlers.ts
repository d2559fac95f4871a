import { basename } from 'node:path';
import { WRITERS } from '../../../src-shared/formats/write.ts';
import type { libraryMethods } from '../../../src-shared/ipc/library.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { NamedFile } from '../../../src-shared/ipc/named-file.ts';
import { LARGEST_IMPORT } from '../../../src-shared/library.ts';
import { t } from '../../../src-shared/text/index.ts';
import { saveFile } from '../../files/save-file.ts';
import { PUZZLE_EXTENSIONS } from '../../files/dialogs.ts';
import type { ServicesWith } from '../../services/services.ts';
import { renameEntry } from './changes.ts';
import { createCollection, markUnfinished, renameCollection } from './collections.ts';
import { contentsOf, exported } from './export.ts';
import { findEntries } from './find-entries.ts';
import { Library } from './library.ts';
import { entryAfterGame } from './next-entry.ts';
import { reorder } from './order.ts';
import type * as tasks from './tasks.ts';

export function libraryHandlers(
  services: ServicesWith<typeof tasks>,
): HandlersOf<typeof libraryMethods> {
  const { store, workers, emit, files, lifecycle } = services;
  const library = new Library({ store, emit, newQueue: (options) => workers.background(options) });
  const exportQueue = workers.background();
  lifecycle.on('settled', () => void library.rater.wake());
  lifecycle.on('quitting', () => library.close());

  async function importFile(file: NamedFile): Promise<number | null> {
    const collection = await library.imports.add(file);
    if (collection !== null) lifecycle.emit('imported');
    return collection;
  }

  return {
    'library.overview': () => library.overview(),
    'library.find': (query) => store.read((db) => findEntries(db, query)),
    'library.entries': (ids) => library.entries(ids),
    'library.import': importFile,
    async 'library.chooseImport'() {
      const filters = [{ name: t('library.puzzleFiles'), extensions: PUZZLE_EXTENSIONS }];
      const file = await files.open(
        { title: t('library.importTitle'), filters },
        LARGEST_IMPORT.bytes,
      );
      return file && importFile(file);
    },
    'library.cancelImport': () => library.imports.cancel(),
    'library.dismissReports': () => library.dismissReports(),
    'library.keepUnfinished': (id) => library.change((db) => markUnfinished(db, id, null)),
    'library.resumeRating': () => void library.rater.wake(),
    'library.save': (board) => library.save(board),
    'library.rename': ({ id, name }) => library.change((db) => renameEntry(db, id, name)),
    'library.renameCollection': ({ id, name }) =>
      library.change((db) => renameCollection(db, id, name)),
    'library.remove': ({ ids, everywhere }) => library.deletions.remove(ids, everywhere),
    'library.removeCollection': (id) => library.deletions.removeCollection(id),
    'library.undoRemove': () => library.deletions.undo(),
    'library.createCollection': (name) => library.change((db) => createCollection(db, name)),
    'library.generate': ({ collection, order, count }) =>
      library.generation.fill(collection, order, count),
    'library.stopGenerating': () => library.generation.stop(),
    'library.move': ({ ids, to, copy }) => library.move(ids, to, copy),
    'library.reorder': ({ collection, ids, shift }) =>
      library.change((db) => reorder(db, collection, ids, shift)),
    'library.keepBooklet': (booklet) => library.keepBooklet(booklet),
    'library.afterGame': (game) => store.read((db) => entryAfterGame(db, game)),
    'library.contents': (ids) => store.read((db) => contentsOf(db, ids)),
    async 'library.export'({ ids, format, name }) {
      const writer = WRITERS[format];
      const path = await files.pathToSave({
        title: t('export.many.saveTitle'),
        name: `${name.slice(0, 60)}.${writer.extension}`,
        filters: [{ name: t(`export.format.${format}`), extensions: [writer.extension] }],
      });
      if (path !== null) await saveFile(path, exported(store, exportQueue, ids, format));
      return path && basename(path);
    },
  };
}
