import { app } from 'electron';
import type { appMethods } from '../../../src-shared/ipc/app.ts';
import type { HandlersOf } from '../../../src-shared/ipc/method.ts';
import { logError } from '../../shell/log.ts';
import type { Services } from '../services.ts';

export function appHandlers({ settings, emit }: Services): HandlersOf<typeof appMethods> {
  settings.onChange((changed) => emit('app.settings', changed));
  return {
    'app.startup': () => ({ settings: settings.get(), version: app.getVersion() }),
    'app.changeSettings': (changes) => settings.change(changes),
    'app.logError': (message) => logError(`In the window: ${message}`),
  };
}
