import { app, dialog, type BrowserWindow } from 'electron';
import type { Closing } from '../services/services.ts';
import { logError } from './log.ts';
import { raise } from './window.ts';

/** Quitting closes the window too, so this also holds up Quit. */
export function closingOf(window: BrowserWindow): Closing {
  return {
    guard(isAtRisk, mayClose) {
      let state: 'open' | 'asking' | 'allowed' = 'open';
      window.on('close', (event) => {
        if (state === 'allowed' || (state === 'open' && !isAtRisk())) return;
        event.preventDefault();
        if (state === 'asking') return;
        state = 'asking';
        raise(window);
        void mayClose()
          .catch(logError)
          .then((isAllowed) => {
            state = isAllowed ? 'allowed' : 'open';
            if (isAllowed && !window.isDestroyed()) window.close();
          });
      });
    },

    async ask({ message, detail, buttons }) {
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        title: app.name,
        message,
        detail,
        buttons: [...buttons],
        defaultId: 0,
        cancelId: buttons.length - 1,
        noLink: true,
      });
      return response;
    },
  };
}
