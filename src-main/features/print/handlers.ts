import { basename } from 'node:path';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { printMethods } from '../../../src-shared/ipc/print.ts';
import { usualPaperIn } from '../../../src-shared/print/paper.ts';
import { t } from '../../../src-shared/text/index.ts';
import { saveFile } from '../../files/save-file.ts';
import type { ServicesWith } from '../../services/services.ts';
import { identifyingGrid, markSeen } from '../../store/seen-solutions.ts';
import type * as tasks from './tasks.ts';

export function printHandlers({
  store,
  workers,
  files,
  page,
  language,
  app,
}: ServicesWith<typeof tasks>): HandlersOf<typeof printMethods> {
  const queue = workers.background();
  const pdfQueue = workers.background();
  return {
    'print.generate': (request) => queue.run('newPuzzle', request),
    'print.stop': () => queue.stop(),
    'print.upToTechnique': (request) => queue.run('upToTechnique', request),
    'print.addSolutionsAndLevels': (puzzles) => queue.run('addSolutionsAndLevels', puzzles),
    'print.answersShown'(puzzles) {
      store.write((db) => {
        for (const { rules, givens, solution } of puzzles) {
          if (solution) markSeen(db, [identifyingGrid({ givens, solution })], rules);
        }
      });
    },
    'print.usualPaper': () => usualPaperIn(app.country),
    'print.toPrinter': (paper) => page.print(paper),
    'print.fontWarning': (texts) => pdfQueue.run('fontWarning', texts),
    async 'print.savePdf'({ booklet, part }) {
      const title = booklet.title.trim().slice(0, 60) || t('print.defaultTitle');
      const path = await files.pathToSave({
        title: t(part === 'answers' ? 'print.saveAnswersTitle' : 'print.saveTitle'),
        name: `${part === 'answers' ? t('print.answersFile', { title }) : title}.pdf`,
        filters: [{ name: 'PDF', extensions: ['pdf'] }],
      });
      if (path === null) return null;
      await saveFile(path, await pdfQueue.run('pdf', { booklet, part, language: language() }));
      return basename(path);
    },
  };
}
