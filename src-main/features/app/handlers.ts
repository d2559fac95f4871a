import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { appMethods } from '../../../src-shared/ipc/app.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { loadLanguage } from '../../../src-shared/text/load-language.ts';
import type { Services } from '../../services/services.ts';

export function appHandlers({
  app,
  settings,
  language,
  emit,
  logError,
}: Services): HandlersOf<typeof appMethods> {
  settings.onChange((changed) => emit('app.settingsChanged', changed));
  return {
    'app.about': async () => ({
      version: app.version,
      electron: process.versions.electron,
      notices: JSON.parse(await readFile(join(app.folder, 'out/notices.json'), 'utf8')),
    }),
    'app.language': async (id = language()) => ({
      id,
      messages: JSON.stringify((await loadLanguage(id)).messages),
    }),
    'app.settings': () => settings.get(),
    'app.changeSettings': (changes) => settings.change(changes),
    'app.logError': (message) => logError(`In the window: ${message}`),
  };
}
