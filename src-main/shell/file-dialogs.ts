import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { NamedFile } from '../../src-shared/ipc/named-file.ts';
import { openFile } from '../files/open-file.ts';
import { saveFile } from '../files/save-file.ts';

interface OpenRequest {
  readonly title: string;
  readonly filters: FileFilter[];
}

interface SaveRequest extends OpenRequest {
  /** The file name to suggest. */
  readonly name: string;
}

/** Paths come from the user through these, never from the page. Null means that they cancelled. */
export interface FileDialogs {
  pathToOpen(request: OpenRequest): Promise<string | null>;
  pathToSave(request: SaveRequest): Promise<string | null>;
  open(request: OpenRequest, largestBytes: number): Promise<NamedFile | null>;
  /** Gives the saved file's name. A failed save leaves the old file whole. */
  save(request: SaveRequest, data: string | Uint8Array): Promise<string | null>;
}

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
      filters: [...filters, { name: 'All files', extensions: ['*'] }],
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
