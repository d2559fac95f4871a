import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import type { appMethods } from '../../../src-shared/ipc/app.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import type { Services } from '../../ipc/services.ts';
import { logError } from '../../shell/log.ts';

export function appHandlers({ settings, emit }: Services): HandlersOf<typeof appMethods> {
  settings.onChange((changed) => emit('app.settingsChanged', changed));
  return {
    'app.about': async () => ({
      version: app.getVersion(),
      electron: process.versions.electron,
      notices: JSON.parse(await readFile(join(app.getAppPath(), 'out/notices.json'), 'utf8')),
    }),
    'app.settings': () => settings.get(),
    'app.changeSettings': (changes) => settings.change(changes),
    'app.logError': (message) => logError(`In the window: ${message}`),
  };
}
