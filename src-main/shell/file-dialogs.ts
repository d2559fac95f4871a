import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { t } from '../../src-shared/text/index.ts';
import type { FileDialogs, OpenRequest, SaveRequest } from '../files/dialogs.ts';
import { openFile } from '../files/open-file.ts';
import { saveFile } from '../files/save-file.ts';

const NOT_IN_FILE_NAMES = /[\\/:*?"<>|\p{Cc}]/gu;

export function fileDialogs(window: BrowserWindow): FileDialogs {
  let lastFolder: string | undefined;
  const remembered = (path: string | undefined): string | null => {
    if (path) lastFolder = dirname(path);
    return path || null;
  };

  async function pathToOpen({ title, filters }: OpenRequest): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      title,
      filters: [...filters, { name: t('shell.allFiles'), extensions: ['*'] }],
      defaultPath: lastFolder,
      properties: ['openFile'],
    });
    return canceled ? null : remembered(filePaths[0]);
  }

  async function pathToSave({ title, filters, name }: SaveRequest): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      title,
      filters,
      defaultPath: join(
        lastFolder ?? app.getPath('documents'),
        name.replace(NOT_IN_FILE_NAMES, '-'),
      ),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : remembered(filePath);
  }

  return {
    pathToOpen,
    pathToSave,
    async open(request, largestBytes) {
      const path = await pathToOpen(request);
      return path === null ? null : openFile(path, largestBytes);
    },
    async save(request, data) {
      const path = await pathToSave(request);
      if (path !== null) await saveFile(path, data);
      return path && basename(path);
    },
  };
}
