import { basename } from 'node:path';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { printMethods } from '../../../src-shared/ipc/print.ts';
import { saveFile } from '../../files/save-file.ts';
import type { ServicesWith } from '../../services/services.ts';
import { identifyingGrid, markSeen } from '../../store/seen-solutions.ts';
import type * as tasks from './tasks.ts';

export function printHandlers({
  store,
  workers,
  files,
  page,
}: ServicesWith<typeof tasks>): HandlersOf<typeof printMethods> {
  const queue = workers.background();
  return {
    'print.generate': (request) => queue.run('newPuzzle', request),
    'print.judge': (puzzles) => queue.run('judge', puzzles),
    'print.answersShown'(puzzles) {
      store.write((db) => {
        for (const { rules, givens, solution } of puzzles) {
          if (solution) markSeen(db, [identifyingGrid({ givens, solution })], rules);
        }
      });
    },
    'print.toPrinter': (paper) => page.print(paper),
    async 'print.savePdf'(booklet) {
      const path = await files.pathToSave({
        title: 'Save PDF',
        name: `${booklet.title.trim().slice(0, 60) || 'Sudoku'}.pdf`,
        filters: [{ name: 'PDF', extensions: ['pdf'] }],
      });
      if (path === null) return null;
      const { bytes, warning } = await queue.run('pdf', booklet);
      await saveFile(path, bytes);
      return { name: basename(path), warning };
    },
  };
}
