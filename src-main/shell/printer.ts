import type { BrowserWindow } from 'electron';
import { Failure } from '../../src-shared/failure.ts';
import type { PaperSize } from '../../src-shared/print/booklet.ts';
import { message } from '../../src-shared/text/message.ts';

const PAGE_SIZES = { a4: 'A4', a5: 'A5', letter: 'Letter' } as const;

export function printPage({ webContents }: BrowserWindow, paper: PaperSize): Promise<boolean> {
  const options = { pageSize: PAGE_SIZES[paper], margins: { marginType: 'none' } } as const;
  return new Promise((resolve, reject) => {
    webContents.print(options, (printed, reason) => {
      if (printed || /cancel/i.test(reason)) return resolve(printed);
      reject(new Failure('file', message('print.nothingPrinted', { reason })));
    });
  });
}
