import { basename } from 'node:path';
import { BrowserWindow } from 'electron';
import { Failure } from '../../../src-shared/failure.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { printMethods } from '../../../src-shared/ipc/print.ts';
import type { Paper } from '../../../src-shared/print/booklet.ts';
import { message } from '../../../src-shared/text/message.ts';
import { saveFile } from '../../files/save-file.ts';
import type { Services } from '../../ipc/services.ts';

const PAGE_SIZES = { a4: 'A4', letter: 'Letter' } as const;

function toPrinter(paper: Paper): Promise<boolean> {
  const [{ webContents }] = BrowserWindow.getAllWindows();
  const options = { pageSize: PAGE_SIZES[paper], margins: { marginType: 'none' } } as const;
  return new Promise((resolve, reject) => {
    webContents.print(options, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) return resolve(printed);
      reject(new Failure('file', message('print.nothingPrinted', { reason })));
    });
  });
}

export function printHandlers({ workers, files }: Services): HandlersOf<typeof printMethods> {
  const queue = workers.background();
  return {
    'print.generate': (request) => queue.run('print.newPuzzle', request),
    'print.judge': (grids) => queue.run('print.judge', grids),
    'print.toPrinter': toPrinter,
    async 'print.savePdf'(booklet) {
      const path = await files.pathToSave({
        title: 'Save PDF',
        name: `${booklet.title.trim().slice(0, 60) || 'Sudoku'}.pdf`,
        filters: [{ name: 'PDF', extensions: ['pdf'] }],
      });
      if (path === null) return null;
      const { bytes, warning } = await queue.run('print.pdf', booklet);
      await saveFile(path, bytes);
      return { name: basename(path), warning };
    },
  };
}
